//! The long work: solutions, sheets and scrambles.

use puzzle_core::cube::{Cube, Options, Scrambler, Size, Solver, Turn};
use puzzle_core::{Activity, Configurable, Progress};
use wasm_bindgen::prelude::*;

use super::input::read_input;
use super::moves::moves_text;
use super::solution::{sheet_record, solution_record};
use super::solve_error;
use super::state::{read_rubik, read_size};
use crate::argument::{Argument, Integer};
use crate::error::Result;
use crate::options::read_options;
use crate::output::{list, texts};
use crate::{batch, host};

const RANK_BY: &str = "rankBy";

/// `rankBy` has been asked already, so it is an object with the cost of each turn.
fn read_solve(given: &Argument) -> Result<Options> {
    let options: Options = read_options(given, &[RANK_BY])?;
    let Some(ranks) = given.field(RANK_BY).given().cloned() else { return Ok(options) };
    let mut costs = [0.0; Turn::ALL.len()];
    for turn in options.turns() {
        let cost = ranks.field(&turn.to_string()).number();
        costs[turn.index()] = cost.map_err(|error| error.in_option(RANK_BY))?;
    }
    Ok(options.rank_by(move |turn| costs[turn.index()]))
}

#[wasm_bindgen(js_name = cubeSolutions)]
pub fn solutions(cube: &Argument, options: &Argument) -> Result<JsValue> {
    let (options, input) = (read_solve(options)?, read_input(cube)?);
    let size = input.cube().size();
    let found = Solver::shared().solutions(input, &options).map_err(solve_error)?;
    Ok(list(found.iter().map(|solution| solution_record(solution, size))))
}

#[wasm_bindgen(js_name = cubeSolveMany)]
pub fn solve_many(cubes: &Argument, options: &Argument) -> Result<JsValue> {
    let (options, cubes) = (read_solve(options)?, cubes.items()?);
    // Options that suit no cube are the fault of the call, and not of each input.
    Solver::shared().check_batch(&options).map_err(solve_error)?;
    let (_, each) = options.on_progress(report_tables).for_batch();
    let solve = |cube: &Argument| {
        let input = read_input(cube)?;
        let size = input.cube().size();
        Ok(solution_record(&Solver::shared().solve(input, &each).map_err(solve_error)?, size))
    };
    Ok(batch::outcomes(cubes, solve))
}

/// For work whose own progress counts items, and not the nodes of each.
fn report_tables(progress: Progress) {
    if progress.activity != Activity::Searching {
        host::report(progress);
    }
}

#[wasm_bindgen(js_name = cubeAlgs)]
pub fn algs(set: &Argument, options: &Argument) -> Result<JsValue> {
    let sheet = Solver::shared().algs(set.parse()?, &read_solve(options)?);
    Ok(sheet_record(&sheet.map_err(solve_error)?))
}

#[wasm_bindgen(js_name = cubeCheck)]
pub fn check(size: &Argument, options: &Argument) -> Result<()> {
    let size: Size = size.optional(read_size)?.unwrap_or_default();
    Solver::shared().check(size, &read_solve(options)?).map_err(solve_error)
}

#[wasm_bindgen(js_name = cubePrepare)]
pub fn prepare(options: &Argument) -> Result<()> {
    Solver::shared().prepare(&read_solve(options)?).map_err(solve_error)?;
    // Elsewhere the small tables are compiled in. Here any look-up reads or builds them.
    Solver::shared().lower_bounds([Cube::default()], &Options::new()).map(drop).map_err(solve_error)
}

#[wasm_bindgen(js_name = cubeTables)]
pub fn tables(options: &Argument) -> Result<JsValue> {
    Ok(texts(read_solve(options)?.tables()?))
}

#[wasm_bindgen(js_name = cubeLowerBounds)]
pub fn lower_bounds(cubes: &Argument, options: &Argument) -> Result<JsValue> {
    let cubes = cubes.items()?.map(|cube| read_rubik(&cube)).collect::<Result<Vec<_>>>()?;
    Ok(list(Solver::shared().lower_bounds(cubes, &read_solve(options)?).map_err(solve_error)?))
}

#[wasm_bindgen(js_name = cubeScrambles)]
pub fn scrambles(count: &Argument, options: &Argument) -> Result<JsValue> {
    let count: usize = Integer::named("the count").read(count)?;
    let mut scrambler: Scrambler = read_options(options, &[])?;
    let control = scrambler.control_mut().clone().on_progress(report_tables);
    let made = js_sys::Array::new();
    let outcome = scrambler.control(control).each(count, |scramble| {
        let turns = moves_text(scramble.turns().iter().copied());
        let done = made.push(&record! { turns: turns, cube: scramble.cube().to_string() });
        host::report(Progress::part(Activity::Searching, done.into(), count as u64));
    });
    outcome.map(|()| made.into()).map_err(solve_error)
}
