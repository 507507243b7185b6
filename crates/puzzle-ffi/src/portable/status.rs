//! The outcome of a call.

use std::ffi::c_char;

use puzzle_ffi_base::calls;
pub use puzzle_ffi_base::status::Status;

/// The name of a status, such as `twisted_corner`, or `unknown` for a number that is none.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_status_name(status: i32) -> *const c_char {
    calls::status_name(status)
}
