//! WCA-style scrambles.

use std::ffi::c_char;

use puzzle_core::cube::algs::CaseSet;
use puzzle_core::cube::{Scramble, Scrambler};

use super::state::puzzles_cube;
use super::vocabulary::{puzzles_cube_size, puzzles_cube_turn};
use crate::Status;
use crate::arguments::{check_count, new_handle};
use crate::control::{control_of, puzzles_control, under_control};
use crate::guard::guard;

/// Draws scrambles: each is a uniformly random state, and then moves that make it.
#[derive(Debug)]
pub struct puzzles_cube_scrambler(Scrambler);

/// A state, and face turns that make it from the solved cube.
#[derive(Debug)]
pub struct puzzles_cube_scramble(Scramble);

/// Scrambles of the 3x3x3, from 256 bits of the system's randomness.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_new(
    out: *mut *mut puzzles_cube_scrambler,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_scrambler(Scrambler::new())))
}

/// Frees `scrambler`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_free(scrambler: *mut puzzles_cube_scrambler) {
    free!(scrambler);
}

/// Scrambles a cube of this size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_set_size(
    scrambler: *mut puzzles_cube_scrambler,
    size: i32,
) -> Status {
    guard(|| set!(scrambler.size(choice!(puzzles_cube_size, size))))
}

/// Draws the same states on every platform. Each call then starts again from the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_set_seed(
    scrambler: *mut puzzles_cube_scrambler,
    seed: u64,
) -> Status {
    guard(|| set!(scrambler.seed(seed)))
}

/// Sets `size`, `seed`, `fmc`, `pieces` or `threads` by name, as `puzzles_cube_options_set` does.
///
/// Fails with `PUZZLES_UNKNOWN_OPTION`, `PUZZLES_BAD_VALUE`, or the status of the value's own fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_set(
    scrambler: *mut puzzles_cube_scrambler,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    guard(|| set_by_name!(scrambler, name, value))
}

/// Puts `R' U' F` at both ends, with nothing that cancels, as for fewest-moves solving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_set_fmc(
    scrambler: *mut puzzles_cube_scrambler,
    fmc: bool,
) -> Status {
    guard(|| set!(scrambler.fmc(fmc)))
}

/// Scrambles only `pieces`, which are written as in `UF UR URF`. With `pll`, `oll`, `f2l`, `coll`
/// or `zbll` in their place, it scrambles to a case of that set.
///
/// Fails with `PUZZLES_UNKNOWN_PIECE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_set_pieces(
    scrambler: *mut puzzles_cube_scrambler,
    pieces: *const c_char,
) -> Status {
    guard(|| {
        if let Ok(cases) = text!(pieces).parse::<CaseSet>() {
            return set!(scrambler.cases(cases));
        }
        set!(scrambler.pieces(text!(pieces).parse()?))
    })
}

/// The first of `puzzles_cube_scrambler_scrambles`, so with a seed it is the same each time.
///
/// Fails with `PUZZLES_CONFLICTING_OPTIONS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_scramble(
    scrambler: *const puzzles_cube_scrambler,
    out: *mut *mut puzzles_cube_scramble,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_scramble(get!(scrambler).scramble()?)))
}

/// The first `count` scrambles, made on all threads. `scrambles` has `count` places.
///
/// Fails with `PUZZLES_CONFLICTING_OPTIONS`, `PUZZLES_OUT_OF_RANGE` or `PUZZLES_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scrambler_scrambles(
    scrambler: *const puzzles_cube_scrambler,
    count: usize,
    control: *const puzzles_control,
    scrambles: *mut *mut puzzles_cube_scramble,
) -> Status {
    guard(|| {
        if count > 0 {
            require!(scrambles);
        }
        check_count::<*mut puzzles_cube_scramble>(count, "scrambles")?;
        let made = under_control(get!(scrambler).clone(), control_of!(control)).scrambles(count)?;
        fill!(scrambles, count, made.into_iter().map(puzzles_cube_scramble).map(new_handle));
        Ok(())
    })
}

/// Frees `scramble`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scramble_free(scramble: *mut puzzles_cube_scramble) {
    free!(scramble);
}

/// The state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scramble_cube(
    scramble: *const puzzles_cube_scramble,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(get!(scramble).cube())))
}

/// The face turns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scramble_turns(
    scramble: *const puzzles_cube_scramble,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(turns, capacity, count, get!(scramble).turns(), |&turn| turn.into()))
}

/// The moves, such as `R U2 F'`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scramble_to_string(
    scramble: *const puzzles_cube_scramble,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(scramble)))
}
