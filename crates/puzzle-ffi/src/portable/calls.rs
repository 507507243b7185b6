//! The calls that need no handle.

use core::ffi::{c_char, c_void};

use puzzle_core::cube::{AnyCube, StickerError, StickerSet, Stickers};

use super::pointers::User;
use super::status::Status;
use crate::host::{self, guard};

/// Says whether to abandon the work. It is asked often, from every thread at work.
pub type puzzles_stop_fn = Option<unsafe extern "C" fn(user: *mut c_void) -> bool>;

/// The version of the library that is running, to compare with `PUZZLES_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Checks that 54 or 24 stickers are those of a cube that can be solved.
///
/// `marked` is set on a sticker fault too: bit N says that sticker N is one to look at.
///
/// Fails with a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_check(stickers: *const c_char, marked: *mut u64) -> Status {
    guard(|| {
        let cube = read_cube(text!(stickers));
        give_if_wanted!(marked, cube.as_ref().err().map_or(0, |fault| bits(fault.stickers())));
        Ok(cube.map(drop)?)
    })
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
    guard(|| {
        let buffer = buffer!(text, capacity, needed).sparing(stickers);
        let cube = read_cube(text!(stickers))?.apply_text(text!(moves))?;
        Ok(buffer.fill(cube)?)
    })
}

/// Solves the cube with these 54 or 24 stickers, and gives the moves, such as `R U2 F'`.
///
/// They are at most 20, unless a rare hard cube outlasts the default budget, and always fit in
/// `PUZZLES_CUBE_SOLUTION_CAPACITY`. No file is read or written.
///
/// Fails with a sticker fault or, for a 2x2x2 in the firmware library, `PUZZLES_NEEDS_HEAP`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solve(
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
            host::solve(read_cube(text!(stickers))?, Limits::default())?
        )
    })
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
    guard(|| {
        let limits = Limits {
            max_length: (max_length > 0).then_some(max_length),
            nodes: (nodes > 0).then_some(nodes),
            stop: stop.map(|ask| Stop { ask, user: User(user) }),
        };
        give_text!(text, capacity, needed, host::solve(read_cube(text!(stickers))?, limits)?)
    })
}

/// What ends a search that has no options handle.
#[derive(Clone, Copy, Default)]
pub(crate) struct Limits {
    pub(crate) max_length: Option<usize>,
    pub(crate) nodes: Option<u64>,
    pub(crate) stop: Option<Stop>,
}

/// The caller's stop hook.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub(crate) ask: unsafe extern "C" fn(*mut c_void) -> bool,
    pub(crate) user: User,
}

impl Stop {
    pub(crate) fn is_wanted(self) -> bool {
        // SAFETY: by the contract, a callback may be called with its `user` from any thread.
        unsafe { (self.ask)(self.user.get()) }
    }
}

pub(crate) fn read_cube(stickers: &str) -> Result<AnyCube, StickerError> {
    AnyCube::try_from(&stickers.parse::<Stickers>()?)
}

pub(crate) fn bits(stickers: StickerSet) -> u64 {
    stickers.iter().fold(0, |bits, index| bits | 1 << index)
}
