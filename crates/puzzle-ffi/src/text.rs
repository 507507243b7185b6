//! A text that cannot simply be made again, and so is kept until the caller has room for it.

use std::ffi::c_char;

use crate::Status;
use crate::guard::guard;

/// The result of long work, or of a call that changes a handle, as UTF-8 text.
#[derive(Debug)]
pub struct puzzles_text(pub(crate) String);

/// Frees `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_text_free(result: *mut puzzles_text) {
    free!(result);
}

/// Copies the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_text_to_string(
    result: *const puzzles_text,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(result)))
}
