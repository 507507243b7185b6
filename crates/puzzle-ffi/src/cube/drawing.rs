//! Pictures of stickers.

use std::ffi::c_char;

use puzzle_core::cube::{Drawing, Size, View};

use crate::Status;
use crate::guard::guard;

/// A picture of some stickers, which need not be a cube's.
#[derive(Debug)]
pub struct puzzles_cube_drawing(Drawing);

/// How an SVG picture shows the six faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_view {
    /// Unfolded.
    Net = 0,
    /// From above, and from below and behind.
    Corners = 1,
}

impl From<puzzles_cube_view> for View {
    fn from(view: puzzles_cube_view) -> Self {
        match view {
            puzzles_cube_view::Net => Self::Net,
            puzzles_cube_view::Corners => Self::Corners,
        }
    }
}

/// A picture of 54 or 24 stickers, in the colours that they spell or else in the default scheme.
///
/// Fails with `PUZZLES_WRONG_LENGTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_new(
    stickers: *const c_char,
    out: *mut *mut puzzles_cube_drawing,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_drawing(Drawing::new(&text!(stickers).parse()?))))
}

/// Frees `drawing`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_free(drawing: *mut puzzles_cube_drawing) {
    free!(drawing);
}

/// Sets the colours: a top and a front, as in `white-green`, or six letters, as in `WRGYOB`.
///
/// Fails with `PUZZLES_UNKNOWN_NAME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_set_scheme(
    drawing: *mut puzzles_cube_drawing,
    scheme: *const c_char,
) -> Status {
    guard(|| set!(drawing.scheme(text!(scheme).parse()?)))
}

/// Marks sticker N if bit N is set, as `puzzles_cube_check` gives them. Other bits are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_set_marked(
    drawing: *mut puzzles_cube_drawing,
    marked: u64,
) -> Status {
    guard(|| {
        let indices = (0..Size::Three.stickers()).filter(|index| marked >> index & 1 == 1);
        set!(drawing.marked(indices.collect()))
    })
}

/// The net, in plain text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_to_string(
    drawing: *const puzzles_cube_drawing,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(drawing)))
}

/// The net, with the escape codes that colour it on a terminal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_ansi(
    drawing: *const puzzles_cube_drawing,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(drawing).ansi()))
}

/// An SVG document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_drawing_svg(
    drawing: *const puzzles_cube_drawing,
    view: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, get!(drawing).svg(choice!(puzzles_cube_view, view)))
    })
}
