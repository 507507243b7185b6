//! Sequences of moves, which C holds as text.

use std::ffi::c_char;

use puzzle_core::cube::{Face, Moves};

use super::vocabulary::{puzzles_cube_face, puzzles_cube_metric, puzzles_cube_turn, read_turns};
use crate::Status;
use crate::guard::guard;

/// `moves` in the standard notation, with their repeats and commutators written out.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_parse(
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, text!(moves).parse::<Moves>()?))
}

/// `turns` in the standard notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_from_turns(
    turns: *const puzzles_cube_turn,
    count: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, Moves::from_iter(read_turns(items!(turns, count))?))
    })
}

/// The sequence that undoes `moves`.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_inverse(
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, text!(moves).parse::<Moves>()?.inverse()))
}

/// The image of `moves` in a mirror that swaps `face` with its opposite.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_mirror(
    moves: *const c_char,
    face: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(
            text,
            capacity,
            needed,
            text!(moves).parse::<Moves>()?.mirror(choice!(puzzles_cube_face, face))
        )
    })
}

/// `moves` with those of the same layers merged.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_simplify(
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, text!(moves).parse::<Moves>()?.simplify()))
}

/// The length of `moves` in a metric. A rotation counts nothing.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_length(
    moves: *const c_char,
    metric: i32,
    out: *mut usize,
) -> Status {
    guard(|| {
        give!(out, text!(moves).parse::<Moves>()?.length(choice!(puzzles_cube_metric, metric)))
    })
}

/// The face turns that do what `moves` do but for the grip, for the cube as held at the start.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_turns(
    moves: *const c_char,
    turns: *mut puzzles_cube_turn,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let moves: Moves = text!(moves).parse()?;
        give_items!(turns, capacity, count, moves.turns(), Into::into)
    })
}

/// How the cube is held after `moves`: the `puzzles_cube_face` that has come to the top, and the
/// one that has come to the front.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_moves_grip(
    moves: *const c_char,
    top: *mut i32,
    front: *mut i32,
) -> Status {
    guard(|| {
        let back = text!(moves).parse::<Moves>()?.grip().inverse();
        give_pair!(top, front, (back.face(Face::U) as i32, back.face(Face::F) as i32))
    })
}
