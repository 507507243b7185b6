//! The calls that need no handle.

use std::ffi::{c_char, c_void};

use puzzle_ffi_base::calls;
use puzzle_ffi_base::limits::Limits;
pub use puzzle_ffi_base::limits::puzzles_stop_fn;

use crate::Status;
use crate::full_library::FullLibrary;

/// The version of the library that is running, to compare with `PUZZLES_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_version() -> *const c_char {
    calls::version()
}

/// Checks that 54 or 24 stickers are those of a cube that can be solved.
///
/// `marked` is set on a sticker fault too: bit N says that sticker N is one to look at.
///
/// Fails with a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_check(stickers: *const c_char, marked: *mut u64) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { calls::check::<FullLibrary>(stickers, marked) }
}

/// The stickers after `moves`, as the letters `URFDLB`. Start from `PUZZLES_CUBE_SOLVED`, say.
///
/// `text` may be `stickers` itself, and a fault then leaves it as it was.
///
/// Fails with a sticker fault or a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_apply(
    stickers: *const c_char,
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { calls::apply::<FullLibrary>(stickers, moves, text, capacity, needed) }
}

/// Solves the cube with these 54 or 24 stickers, and gives the moves, such as `R U2 F'`.
///
/// They are at most 20, unless a rare hard cube outlasts the default budget, and always fit in
/// `PUZZLES_CUBE_SOLUTION_CAPACITY`. No file is read or written. The medium and small builds of the
/// firmware library stop sooner, and so give a few more.
///
/// Fails with a sticker fault or, for a 2x2x2 in the firmware library, `PUZZLES_NEEDS_HEAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solve(
    stickers: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe {
        calls::solve::<FullLibrary>(stickers, None, Limits::default(), text, capacity, needed)
    }
}

/// As `puzzles_cube_solve`, within limits. A limit of 0 is none.
///
/// The search ends at the first solution of at most `max_length` moves. With only `nodes`, it
/// gives the best that they find. Once `stop` says so, it gives the best so far, if that is within
/// the limit.
///
/// Fails as `puzzles_cube_solve` does, or with a search failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solve_within(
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
    unsafe { calls::solve::<FullLibrary>(stickers, None, limits, text, capacity, needed) }
}

/// As `puzzles_cube_solve_within`, with no turn of `face`, for a robot with five motors.
///
/// A solution of a 3x3x3 is then two or three moves longer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solve_without(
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
    unsafe { calls::solve::<FullLibrary>(stickers, Some(face), limits, text, capacity, needed) }
}
