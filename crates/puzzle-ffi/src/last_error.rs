//! The last failure of each thread.

use std::cell::RefCell;
use std::ffi::c_char;

use crate::Status;
use crate::failure::Failure;

thread_local! {
    static LAST: RefCell<Failure> = RefCell::default();
}

pub(crate) fn record(failure: Failure) -> Status {
    let status = Status::of_kind(failure.kind);
    // A thread that is exiting has nowhere to keep it, and still gets the status.
    let _ = LAST.try_with(|last| last.replace(failure));
    status
}

/// Calls `body` with the last failure. If `body` fails, that is not recorded.
fn read(body: impl Fn(&Failure) -> Result<(), Failure>) -> Status {
    let outcome = LAST.try_with(|last| body(&last.borrow()));
    match outcome.unwrap_or_else(|_| body(&Failure::default())) {
        Ok(()) => Status::Ok,
        Err(failure) => Status::of_kind(failure.kind),
    }
}

/// The full message of this thread's last failure, or an empty text if it has had none.
///
/// A buffer that is too small gets the start of the message. Only the next failure of another
/// function replaces it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_last_error_message(
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    read(|last| Ok(buffer!(text, capacity, needed).fill_partly(&last.message)?))
}

/// The kind of this thread's last failure: a stable word, such as `twisted_corner`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_last_error_kind(
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    read(|last| give_text!(text, capacity, needed, last.kind))
}

/// The place of this thread's last failure in the text that was given: the characters from `start`
/// up to `end`, counted from 0. Both are 0 if it has no place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_last_error_span(start: *mut usize, end: *mut usize) -> Status {
    read(|last| {
        give_pair!(start, end, last.span.as_ref().map_or((0, 0), |span| (span.start, span.end)))
    })
}
