//! Stickers that may be wrong or unknown, which C holds as text.

use std::ffi::c_char;

use puzzle_core::cube::{Repair, Stickers};
use puzzle_ffi_base::calls::sticker_bits;

use crate::Status;
use crate::arguments::new_handle;
use crate::guard::guard;

/// A small change that makes impossible stickers a cube's.
#[derive(Debug)]
pub struct puzzles_cube_repair(Repair);

/// The same stickers, in their own symbols, with each `?` filled in.
///
/// Fails with a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_stickers_checked(
    stickers: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, text!(stickers).parse::<Stickers>()?.checked()?))
}

/// The six symbols of the faces U R F D L B. For stickers with a fault, it is the best guess.
///
/// Fails with `PUZZLES_WRONG_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_stickers_key(
    stickers: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(
            text,
            capacity,
            needed,
            String::from_iter(text!(stickers).parse::<Stickers>()?.key())
        )
    })
}

/// Each way to repair one misread sticker, two swapped stickers, one face entered turned or another
/// order of the faces, in that order; or, failing those, several faces entered turned. There are
/// none if some cube fits already.
///
/// Fails with `PUZZLES_WRONG_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_stickers_repairs(
    stickers: *const c_char,
    repairs: *mut *mut puzzles_cube_repair,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let stickers: Stickers = text!(stickers).parse()?;
        give_items!(
            repairs,
            capacity,
            count,
            stickers.repairs().map(puzzles_cube_repair),
            new_handle
        )
    })
}

/// Frees `repair`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_repair_free(repair: *mut puzzles_cube_repair) {
    free!(repair);
}

/// `misread_sticker`, `swapped_stickers`, `turned_face`, `turned_faces` or `other_order`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_repair_kind(
    repair: *const puzzles_cube_repair,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(repair).kind()))
}

/// The stickers that it changes: bit N for sticker N.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_repair_changed(
    repair: *const puzzles_cube_repair,
    out: *mut u64,
) -> Status {
    guard(|| give!(out, sticker_bits(get!(repair).changed())))
}

/// All the stickers after it, in the same symbols. Exactly one cube fits them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_repair_stickers(
    repair: *const puzzles_cube_repair,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(repair).stickers()))
}

/// The repair as an instruction, such as `read top sticker 3 as 'w', not 'g'`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_repair_to_string(
    repair: *const puzzles_cube_repair,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(repair)))
}
