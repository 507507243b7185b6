//! What a solver found.

use std::ffi::c_char;

use puzzle_core::cube::Solution;
use puzzle_core::cube::layers::{Stage, Step};
use puzzle_core::cube::robot::Plan;

use super::vocabulary::puzzles_cube_turn;
use crate::Status;
use crate::arguments::nth;
use crate::failure::Failure;
use crate::guard::guard;

/// Face turns that solve a cube as it is held, and what is known of their length.
#[derive(Debug)]
pub struct puzzles_cube_solution(pub(super) Solution);

/// Frees `solution`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_free(solution: *mut puzzles_cube_solution) {
    free!(solution);
}

/// The moves, such as `R U2 F'`, with any slices, wide moves and rotations that it was found as.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_to_string(
    solution: *const puzzles_cube_solution,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(solution)))
}

/// All that is known of it, with the fields of `puzzles cube solve --json`: its cost, its free turns,
/// the face and the slot of its goal, a robot's actions, and what to look for at each step of a
/// method among them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_to_json(
    solution: *const puzzles_cube_solution,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(solution).to_json()))
}

/// The names of a robot's actions, each with a line break after it. A solution that was not found
/// for a robot has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_actions(
    solution: *const puzzles_cube_solution,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, {
            let actions = get!(solution).plan().into_iter().flat_map(Plan::actions);
            actions.flat_map(|action| [action.name(), "\n"]).collect::<String>()
        })
    })
}

/// The face turns, for the cube as it is first held. No neighbours among them merge, unless costs
/// make two cheaper than one, or a method keeps the spelling of its sequences.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_turns(
    solution: *const puzzles_cube_solution,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(turns, capacity, count, get!(solution), Into::into))
}

/// The length in the metric of the search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_length(
    solution: *const puzzles_cube_solution,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(solution).length()))
}

/// No solution is shorter than this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_lower_bound(
    solution: *const puzzles_cube_solution,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(solution).lower_bound()))
}

/// Whether it is proved that no solution is shorter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_is_optimal(
    solution: *const puzzles_cube_solution,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(solution).is_optimal()))
}

/// Whether the search ran out of budget, or was stopped, before it had all that it wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_was_cut_short(
    solution: *const puzzles_cube_solution,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(solution).was_cut_short()))
}

/// How many stages it has: none, unless it was found by the layers method, the beginner's method or
/// CFOP. Stages and steps count from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_stage_count(
    solution: *const puzzles_cube_solution,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(solution).stages().len()))
}

/// The name of a stage, such as `cross`.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_stage_name(
    solution: *const puzzles_cube_solution,
    stage: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, stage_of(get!(solution), stage)?.name()))
}

/// A sentence on what a stage achieves.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_stage_purpose(
    solution: *const puzzles_cube_solution,
    stage: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, stage_of(get!(solution), stage)?.purpose()))
}

/// The moves of a stage, with its rotations, and named as the cube is then held. Those of all the
/// stages make up `puzzles_cube_solution_to_string`.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_stage_moves(
    solution: *const puzzles_cube_solution,
    stage: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, stage_of(get!(solution), stage)?.moves()))
}

/// How many steps a stage has.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_step_count(
    solution: *const puzzles_cube_solution,
    stage: usize,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, stage_of(get!(solution), stage)?.steps().len()))
}

/// A sentence on what a step achieves, and with which sequence.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_step_purpose(
    solution: *const puzzles_cube_solution,
    stage: usize,
    step: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, step_of(get!(solution), stage, step)?.purpose()))
}

/// The moves of a step, with its rotations, and named as the cube is then held.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_step_moves(
    solution: *const puzzles_cube_solution,
    stage: usize,
    step: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, step_of(get!(solution), stage, step)?.moves()))
}

fn stage_of(solution: &Solution, stage: usize) -> Result<&Stage, Failure> {
    nth(solution.stages(), stage, "stage")
}

fn step_of(solution: &Solution, stage: usize, step: usize) -> Result<&Step, Failure> {
    nth(stage_of(solution, stage)?.steps(), step, "step")
}
