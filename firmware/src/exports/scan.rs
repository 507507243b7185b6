//! From a camera's readings to a cube.

use core::ffi::c_char;

use puzzle_ffi_base::scan::{self, puzzles_cube_scan_result};
use puzzle_ffi_base::status::Status;

use crate::library::Firmware;

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_scan(
    colours: *const u32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { scan::scan::<Firmware>(colours, count, layout, out) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_scan_likelihoods(
    likelihoods: *const f32,
    count: usize,
    layout: *const c_char,
    out: *mut puzzles_cube_scan_result,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { scan::scan_likelihoods::<Firmware>(likelihoods, count, layout, out) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_find_layout(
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
        scan::find_layout::<Firmware>(colours, count, scans, first, sure, text, capacity, needed)
    }
}
