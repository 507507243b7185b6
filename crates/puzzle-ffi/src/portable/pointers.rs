//! Text in and text out. The macros take the parameters of an exported function, whose contract
//! makes them sound, and name them in their errors.

use core::ffi::{CStr, c_char, c_void};

use super::misuse::Misuse;

/// The text that a parameter points to.
macro_rules! text {
    ($text:ident) => {
        // SAFETY: by the contract, text is null or terminated, and outlives the call.
        unsafe { $crate::portable::pointers::read_text($text, stringify!($text)) }?
    };
}

/// Checks the caller's buffer, and only then works out `$value` and prints it there.
macro_rules! give_text {
    ($text:ident, $capacity:ident, $needed:ident, $value:expr) => {
        Ok(buffer!($text, $capacity, $needed).fill($value)?)
    };
}

/// The caller's buffer.
macro_rules! buffer {
    ($text:ident, $capacity:ident, $needed:ident) => {
        // SAFETY: by the contract, each pointer is null or writable, the first for its capacity.
        unsafe { $crate::portable::buffer::Buffer::new($text, $capacity, $needed) }?
    };
}

/// Writes to a parameter that may be null.
macro_rules! give_if_wanted {
    ($out:ident, $value:expr) => {
        let value = $value;
        if !$out.is_null() {
            // SAFETY: by the contract, a pointer that is not null is writable.
            unsafe { $out.write(value) }
        }
    };
}

/// # Safety
///
/// `text` is null, or is terminated and stays unchanged while the result is in use.
pub(crate) unsafe fn read_text<'a>(
    text: *const c_char,
    name: &'static str,
) -> Result<&'a str, Misuse> {
    if text.is_null() {
        return Err(Misuse::Null(name));
    }
    // SAFETY: it is not null, and the caller promises the rest.
    let bytes = unsafe { CStr::from_ptr(text) }.to_bytes();
    str::from_utf8(bytes).map_err(|_| {
        let at = bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().chars().count());
        Misuse::Encoding { name, at }
    })
}

/// What the caller wants its callback to be given.
#[derive(Clone, Copy)]
pub(crate) struct User(pub(crate) *mut c_void);

// SAFETY: it is never read here, and by the contract its callback accepts it on any thread.
unsafe impl Send for User {}
// SAFETY: as for `Send`.
unsafe impl Sync for User {}

impl User {
    /// A closure that calls this captures the whole `User`, and so may cross threads.
    pub(crate) fn get(self) -> *mut c_void {
        self.0
    }
}
