//! Puzzles that are given as data. Options go in as JSON, and results come out as JSON.

use std::ffi::c_char;

use puzzle_core::twisty::{self, Solver, ToJson};
use puzzle_core::{Configurable, Control, options};

use crate::Status;
use crate::control::{control_of, puzzles_control, under_control};
use crate::failure::Failure;
use crate::guard::guard;
use crate::text::puzzles_text;

/// A twisty puzzle, and the tables that solving it has needed.
///
/// A state is written as moves that are made on the solved puzzle, as a pattern of cubing.js, or as
/// one state of twsearch. Options are a JSON object with those of the command, as in
/// `{"moves": "R U", "max_length": 9}`. A call whose moves have too many powers to search fails with
/// `PUZZLES_BAD_DEFINITION`.
#[derive(Debug)]
pub struct puzzles_twisty(Solver);

/// Only for the text that an exported function was given, whose contract covers it.
fn read_options<T: Configurable>(options: *const c_char, control: Control) -> Result<T, Failure> {
    let builder =
        if options.is_null() { T::default() } else { options::from_json(text!(options))? };
    Ok(under_control(builder, control))
}

/// Reads `pyraminx`, `skewb`, or a definition: `KPuzzle` JSON of cubing.js, or `.tws` of twsearch.
///
/// Fails with `PUZZLES_BAD_DEFINITION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_parse(
    definition: *const c_char,
    out: *mut *mut puzzles_twisty,
) -> Status {
    guard(|| give_new!(out, puzzles_twisty(Solver::new(&twisty::parse(text!(definition))?))))
}

/// The same from a file.
///
/// Fails with `PUZZLES_BAD_DEFINITION`, `PUZZLES_IO` or `PUZZLES_FILE_TOO_LARGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_load(
    path: *const c_char,
    out: *mut *mut puzzles_twisty,
) -> Status {
    guard(|| give_new!(out, puzzles_twisty(Solver::new(&twisty::load(text!(path))?))))
}

/// Frees `puzzle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_free(puzzle: *mut puzzles_twisty) {
    free!(puzzle);
}

/// `state` after `moves`, which may be empty, as a pattern of cubing.js.
///
/// Fails with `PUZZLES_BAD_STATE` or a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_apply(
    puzzle: *const puzzles_twisty,
    state: *const c_char,
    moves: *const c_char,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        let state = twisty::parse_state(get!(puzzle).puzzle(), text!(state))?;
        give_new!(out, puzzles_text(state.apply(text!(moves))?.to_json()))
    })
}

/// A JSON list of solutions, best first, each with `solution`, `length`, `optimal`, `lower_bound`
/// and `cut_short`.
///
/// The options are `moves`, `metric`, `to`, `count`, `max_length`, `optimal`, `memory`, `time`,
/// `nodes` and `threads`.
///
/// Fails with `PUZZLES_BAD_STATE`, a notation fault, an option fault or a search failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_solve(
    puzzle: *const puzzles_twisty,
    state: *const c_char,
    options: *const c_char,
    control: *const puzzles_control,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        let (solver, options) = (get!(puzzle), read_options(options, control_of!(control))?);
        let state = twisty::parse_state(solver.puzzle(), text!(state))?;
        give_new!(out, puzzles_text(solver.solutions(&state, &options)?.to_json()))
    })
}

/// A JSON list of `how_many` scrambles of uniformly random states, each with `scramble` and `state`.
///
/// The options are `seed`, `moves`, `memory` and `threads`.
///
/// Fails with an option fault, a notation fault, `PUZZLES_STOPPED`, `PUZZLES_OUT_OF_RANGE` for over
/// a million, or `PUZZLES_OUT_OF_BUDGET` for a puzzle that is too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_scramble(
    puzzle: *const puzzles_twisty,
    how_many: usize,
    options: *const c_char,
    control: *const puzzles_control,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        if how_many > 1_000_000 {
            return Err(Failure::out_of_range(format!(
                "`how_many` is {how_many}, which is over a million"
            )));
        }
        let options = read_options(options, control_of!(control))?;
        give_new!(out, puzzles_text(get!(puzzle).scrambles(how_many, &options)?.to_json()))
    })
}

/// A JSON object with the `counts` of states at each distance, and their `total`. It is not
/// `complete` if the memory or the time ran out, or the work was stopped.
///
/// The options are `moves`, `metric`, `memory`, `time` and `threads`.
///
/// Fails with an option fault or a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_twisty_count(
    puzzle: *const puzzles_twisty,
    options: *const c_char,
    control: *const puzzles_control,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        let options = read_options(options, control_of!(control))?;
        give_new!(out, puzzles_text(get!(puzzle).count(&options)?.to_json()))
    })
}
