//! A cube together with how it was written.

use std::ffi::c_char;

use puzzle_core::cube::{Input, MovesWarning, Order};

use super::state::puzzles_cube;
use super::vocabulary::puzzles_cube_size;
use crate::Status;
use crate::guard::guard;

/// A cube together with how it was written: its colours, and its scramble if it has one.
///
/// The answer to it is never longer than undoing the scramble. As a cube and its target, two in the
/// same colours may be held in any way.
#[derive(Debug)]
pub struct puzzles_cube_input(pub(super) Input, Option<MovesWarning>);

/// Reads stickers, a cubie string or a scramble, whichever `written` looks like.
///
/// With a `size` of 0, stickers tell theirs and a scramble is for the 3x3x3. `order` is that of the
/// stickers: six faces such as `ULFRBD`, or `net`. Null is `URFDLB`.
///
/// Fails with a sticker fault, a notation fault, `PUZZLES_EMPTY_INPUT` or `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_input_parse(
    written: *const c_char,
    size: i32,
    order: *const c_char,
    out: *mut *mut puzzles_cube_input,
) -> Status {
    guard(|| {
        let size = if size == 0 { None } else { Some(choice!(puzzles_cube_size, size)) };
        let order = if order.is_null() { Order::STANDARD } else { text!(order).parse()? };
        let written = text!(written);
        give_new!(
            out,
            puzzles_cube_input(Input::parse(written, size, order)?, MovesWarning::find(written))
        )
    })
}

/// Frees `input`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_input_free(input: *mut puzzles_cube_input) {
    free!(input);
}

/// The state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_input_cube(
    input: *const puzzles_cube_input,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(get!(input).cube())))
}

/// Why its moves may have been misread, as `(R U)x6` may be, or an empty text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_input_warning(
    input: *const puzzles_cube_input,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(
            text,
            capacity,
            needed,
            required!(input).1.map(|warning| warning.to_string()).unwrap_or_default()
        )
    })
}
