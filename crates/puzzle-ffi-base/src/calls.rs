//! The bodies of the C functions that need no handle. `puzzle-ffi` documents each.

use core::ffi::c_char;

use puzzle_core::cube::{AnyCube, StickerError, StickerSet, Stickers};

use crate::buffer::Buffer;
use crate::library::Library;
use crate::limits::Limits;
use crate::pointers::{read_text, write_unless_null};
use crate::status::Status;

/// `puzzles_version`.
pub fn version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// `puzzles_status_name`.
pub fn status_name(status: i32) -> *const c_char {
    Status::from_repr(status).map_or("unknown\0", <&str>::from).as_ptr().cast()
}

/// `puzzles_cube_check`.
///
/// # Safety
///
/// `stickers` is null or terminated, and `marked` is null or writable.
pub unsafe fn check<L: Library>(stickers: *const c_char, marked: *mut u64) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let cube = read_cube_by::<L>(unsafe { read_text(stickers, "stickers") }?);
        let suspects = cube.as_ref().err().map_or(0, |fault| sticker_bits(fault.stickers()));
        // SAFETY: the caller promises it.
        unsafe { write_unless_null(marked, suspects) };
        Ok(cube.map(drop)?)
    })
}

/// `puzzles_cube_apply`.
///
/// # Safety
///
/// `stickers` and `moves` are null or terminated, and the rest is as for [`Buffer::new`].
pub unsafe fn apply<L: Library>(
    stickers: *const c_char,
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let buffer = unsafe { Buffer::new(text, capacity, needed) }?.preserving(stickers);
        // SAFETY: the caller promises it, and the text is not used once the buffer is written.
        let cube = read_cube_by::<L>(unsafe { read_text(stickers, "stickers") }?)?;
        // SAFETY: as for `stickers`.
        let cube = cube.apply_text(unsafe { read_text(moves, "moves") }?)?;
        Ok(buffer.fill(cube)?)
    })
}

/// `puzzles_cube_solve`, `puzzles_cube_solve_within` and, given a `face`,
/// `puzzles_cube_solve_without`.
///
/// # Safety
///
/// `stickers` is null or terminated, and the last three are as for [`Buffer::new`].
pub unsafe fn solve<L: Library>(
    stickers: *const c_char,
    face: Option<i32>,
    limits: Limits,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    L::guard(|| {
        // SAFETY: the caller promises it.
        let buffer = unsafe { Buffer::new(text, capacity, needed) }?;
        // SAFETY: the caller promises it, and the text is not used once the buffer is written.
        let cube = read_cube_by::<L>(unsafe { read_text(stickers, "stickers") }?)?;
        let limits = face.map_or(Ok(limits), |face| limits.without(face))?;
        Ok(buffer.fill(L::solve(cube, limits)?)?)
    })
}

/// The cube with these 54 or 24 stickers.
pub fn read_cube(stickers: &str) -> Result<AnyCube, StickerError> {
    AnyCube::try_from(&stickers.parse::<Stickers>()?)
}

/// Likewise, as the library `L` reads stickers.
#[inline(never)]
fn read_cube_by<L: Library>(stickers: &str) -> Result<AnyCube, StickerError> {
    AnyCube::try_from(&L::read_stickers(stickers)?)
}

/// The set as C has it: bit N for sticker N.
pub fn sticker_bits(stickers: StickerSet) -> u64 {
    stickers.iter().fold(0, |bits, index| bits | 1 << index)
}
