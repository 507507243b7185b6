//! Sorting, comparing and scoring.

use puzzle_core::reverse::{self, BurntStack, Options, Scores, Solution};
use wasm_bindgen::prelude::*;

use super::arguments::{read_numbers, read_stack};
use super::stack::reason_record;
use crate::argument::{Argument, Integer};
use crate::batch;
use crate::error::Result;
use crate::options::read_options;
use crate::output::{list, object};

/// The options of a solve, with the one that says how to read its stacks.
struct Request {
    options: Options,
    is_burnt: bool,
}

impl Request {
    fn read(given: &Argument) -> Result<Self> {
        let options = read_options(given, &["burnt"])?;
        let burnt = given.field("burnt").optional(Argument::flag);
        Ok(Self {
            options,
            is_burnt: burnt.map_err(|error| error.in_option("burnt"))? == Some(true),
        })
    }

    fn solve(&self, given: &Argument) -> Result<JsValue> {
        let (solution, looks_burnt) = if self.is_burnt {
            (reverse::solve_burnt(&read_burnt(given)?, &self.options), false)
        } else {
            (reverse::solve(&read_stack(given)?, &self.options), looks_burnt(given)?)
        };
        Ok(record! { solution: solution_record(&solution), looksBurnt: looks_burnt })
    }
}

fn read_burnt(given: &Argument) -> Result<BurntStack> {
    if given.is_string() {
        given.parse()
    } else {
        Ok(BurntStack::from_numbers(read_numbers(given)?)?)
    }
}

fn looks_burnt(given: &Argument) -> Result<bool> {
    match given.as_string() {
        Some(text) => Ok(BurntStack::is_likely_text(&text)),
        None => Ok(BurntStack::is_likely(&read_numbers(given)?)),
    }
}

#[wasm_bindgen(js_name = reverseSolve)]
pub fn solve(stack: &Argument, options: &Argument) -> Result<JsValue> {
    Request::read(options)?.solve(stack)
}

#[wasm_bindgen(js_name = reverseSolveMany)]
pub fn solve_many(stacks: &Argument, options: &Argument) -> Result<JsValue> {
    let (stacks, mut request) = (stacks.items()?, Request::read(options)?);
    // Progress counts stacks, and not the nodes of each.
    request.options = request.options.on_progress(drop);
    Ok(batch::outcomes(stacks, |stack| request.solve(stack)))
}

#[wasm_bindgen(js_name = reverseCompare)]
pub fn compare(stack: &Argument, options: &Argument) -> Result<JsValue> {
    let rows = reverse::compare(&read_stack(stack)?, &read_options(options, &[])?);
    Ok(object(rows.iter().map(|(strategy, found)| (strategy.name(), solution_record(found)))))
}

#[wasm_bindgen(js_name = reverseCompareAll)]
pub fn compare_all(size: &Argument, options: &Argument) -> Result<JsValue> {
    let size = Integer { what: "the size", kind: "bad_size" }.read(size)?;
    let rows = reverse::compare_all(size, &read_options(options, &[])?)?;
    Ok(object(rows.iter().map(|(strategy, lengths)| {
        let histogram = record! {
            counts: list(lengths.counts().iter().map(|&count| count as f64)),
            total: lengths.total() as f64,
            mean: lengths.mean(),
            worst: lengths.worst(),
        };
        (strategy.name(), histogram)
    })))
}

#[wasm_bindgen(js_name = reverseScores)]
pub fn scores(stack: &Argument, options: &Argument) -> Result<JsValue> {
    let Scores { algorithm, heuristic, best } =
        Scores::of(&read_stack(stack)?, &read_options(options, &[])?);
    Ok(record! { algorithm: algorithm, heuristic: heuristic, best: solution_record(&best) })
}

fn solution_record(solution: &Solution) -> JsValue {
    record! {
        flips: list(solution.flips().iter().copied()),
        lowerBound: solution.lower_bound(),
        optimal: solution.is_optimal(),
        reasons: list(solution.reasons().iter().copied().map(reason_record)),
        nodes: solution.nodes() as f64,
    }
}
