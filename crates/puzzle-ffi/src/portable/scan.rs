//! From a camera's readings to a cube.

use std::ffi::c_char;

use puzzle_ffi_base::scan;
pub use puzzle_ffi_base::scan::puzzles_cube_scan_result;

use crate::Status;
use crate::full_library::FullLibrary;

/// The likeliest legal cube for a camera's 54 or 24 `colours`, with any six colours and no training.
///
/// Each is `0xRRGGBB`, or `PUZZLES_CUBE_NO_COLOUR` for a sticker that was not seen. They are in
/// the order of the stickers, or picture by picture as `layout` says, such as `U0,B2,D0,F0,R3,L1`.
/// Readings that are no cube succeed too, so look at `out->sure`.
///
/// Fails with `PUZZLES_WRONG_LENGTH`, `PUZZLES_BAD_COLOUR` or `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scan(
    colours: *const u32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { scan::scan::<FullLibrary>(colours, count, layout, out) }
}

/// As `puzzles_cube_scan`, from six `likelihoods` for each of `count` stickers.
///
/// The six colours may be in any order that is the same for all stickers. Six equal numbers say
/// that a sticker was not seen.
///
/// Fails with `PUZZLES_WRONG_LENGTH`, `PUZZLES_BAD_LIKELIHOOD` or `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_scan_likelihoods(
    likelihoods: *const f32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { scan::scan_likelihoods::<FullLibrary>(likelihoods, count, layout, out) }
}

/// The order and turn in which a camera sees the faces, as a `layout` for `puzzles_cube_scan`.
///
/// `colours` has `scans` scans of different scrambles, each of `count` readings. `first` says what
/// the first picture shows, which no scan can tell: `U0` if it is null, and `U0m` in a mirror.
/// `sure` says whether the scans rule out every other layout. The text always fits in
/// `PUZZLES_CUBE_LAYOUT_CAPACITY`.
///
/// Fails as `puzzles_cube_scan` does, or with `PUZZLES_NO_LAYOUT` or `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_find_layout(
    colours: *const u32,
    count: usize,
    scans: usize,
    first: *const c_char,
    sure: *mut bool,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe {
        scan::find_layout::<FullLibrary>(colours, count, scans, first, sure, text, capacity, needed)
    }
}
