//! Checking, turning and solving.

use core::ffi::{c_char, c_void};

use puzzle_ffi_base::calls;
use puzzle_ffi_base::limits::{Limits, puzzles_stop_fn};
use puzzle_ffi_base::status::Status;

use crate::library::Firmware;

#[unsafe(no_mangle)]
extern "C" fn puzzles_status_name(status: i32) -> *const c_char {
    calls::status_name(status)
}

#[unsafe(no_mangle)]
extern "C" fn puzzles_version() -> *const c_char {
    calls::version()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_check(stickers: *const c_char, marked: *mut u64) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { calls::check::<Firmware>(stickers, marked) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_apply(
    stickers: *const c_char,
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { calls::apply::<Firmware>(stickers, moves, text, capacity, needed) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_solve(
    stickers: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { calls::solve::<Firmware>(stickers, None, Limits::default(), text, capacity, needed) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_solve_within(
    stickers: *const c_char,
    max_length: usize,
    nodes: u64,
    stop: puzzles_stop_fn,
    user: *mut c_void,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    let limits = Limits::new(max_length, nodes, stop, user);
    // SAFETY: the contract covers every pointer.
    unsafe { calls::solve::<Firmware>(stickers, None, limits, text, capacity, needed) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_solve_without(
    stickers: *const c_char,
    face: i32,
    max_length: usize,
    nodes: u64,
    stop: puzzles_stop_fn,
    user: *mut c_void,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    let limits = Limits::new(max_length, nodes, stop, user);
    // SAFETY: the contract covers every pointer.
    unsafe { calls::solve::<Firmware>(stickers, Some(face), limits, text, capacity, needed) }
}
