//! Solutions in plain language, and `.SOL` files.

use std::ffi::c_char;

use puzzle_core::cube::sol::{self, Instructions};

use super::solution::puzzles_cube_solution;
use super::vocabulary::{puzzles_cube_size, puzzles_cube_turn, read_turn, read_turns};
use crate::Status;
use crate::files::puzzles_if_exists;
use crate::guard::guard;

/// A solution in plain language: how to hold the cube, and then one turn a line.
#[derive(Debug)]
pub struct puzzles_cube_instructions(Instructions);

/// The instructions for making `turns` on a cube of a size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_instructions_new(
    size: i32,
    turns: *const puzzles_cube_turn,
    count: usize,
    out: *mut *mut puzzles_cube_instructions,
) -> Status {
    guard(|| {
        let instructions = Instructions::new(read_turns(items!(turns, count))?);
        give_new!(
            out,
            puzzles_cube_instructions(instructions.size(choice!(puzzles_cube_size, size)))
        )
    })
}

/// The instructions for `solution`, with a heading for each stage and step that it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solution_instructions(
    solution: *const puzzles_cube_solution,
    out: *mut *mut puzzles_cube_instructions,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_instructions(get!(solution).instructions())))
}

/// Frees `instructions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_instructions_free(
    instructions: *mut puzzles_cube_instructions,
) {
    free!(instructions);
}

/// Says how to hold the cube by colour. `scheme` is as for `puzzles_cube_drawing_set_scheme`, for the
/// cube as it is first held. Steps that name colours are reworded.
///
/// Fails with `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_instructions_set_scheme(
    instructions: *mut puzzles_cube_instructions,
    scheme: *const c_char,
) -> Status {
    guard(|| set!(instructions.scheme(text!(scheme).parse()?)))
}

/// The text, as a `.SOL` file has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_instructions_to_string(
    instructions: *const puzzles_cube_instructions,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(instructions)))
}

/// One turn in words, such as `Turn right face counterclockwise`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_sol_describe(
    turn: puzzles_cube_turn,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, sol::describe(read_turn(turn)?)))
}

/// The face turns of a solution in plain language, for the cube as it is first held.
///
/// Fails with `PUZZLES_BLANK_SOLUTION` or `PUZZLES_BAD_SOLUTION_LINE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_sol_read(
    contents: *const c_char,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(turns, capacity, count, sol::read(text!(contents))?, Into::into))
}

/// Saves `instructions` as `path`, with `.SOL` added if it has no extension.
///
/// Fails with a file failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_sol_save(
    path: *const c_char,
    instructions: *const puzzles_cube_instructions,
    if_exists: i32,
) -> Status {
    guard(|| {
        sol::save(text!(path), get!(instructions), choice!(puzzles_if_exists, if_exists))?;
        Ok(())
    })
}

/// The turns in the file that `puzzles_cube_sol_save` writes for `path`, or else in `path` itself.
///
/// Fails as `puzzles_cube_sol_read` does, or with a file failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_sol_load(
    path: *const c_char,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(turns, capacity, count, sol::load(text!(path))?, Into::into))
}
