//! Reading and writing through the pointers that C passes.

use core::alloc::Layout;
use core::ffi::{CStr, c_char, c_void};
use core::slice;

use crate::misuse::Misuse;

/// # Safety
///
/// `text` is null, or is terminated and stays unchanged while the result is in use.
pub unsafe fn read_text<'a>(text: *const c_char, name: &'static str) -> Result<&'a str, Misuse> {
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

/// # Safety
///
/// `items` is null, or has `count` items that stay unchanged while the result is in use.
pub(crate) unsafe fn read_array<'a, T>(
    items: *const T,
    count: usize,
    name: &'static str,
) -> Result<&'a [T], Misuse> {
    if items.is_null() {
        return Err(Misuse::Null(name));
    }
    Layout::array::<T>(count).map_err(|_| Misuse::TooLong(name))?;
    // SAFETY: it is not null, its size fits an `isize`, and the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

/// # Safety
///
/// `out` is null or writable.
pub unsafe fn write_unless_null<T>(out: *mut T, value: T) {
    if !out.is_null() {
        // SAFETY: it is not null, and the caller promises the rest.
        unsafe { out.write(value) }
    }
}

/// The `user` pointer that the caller wants its callback to be given.
#[derive(Clone, Copy, Debug)]
pub struct UserData(pub *mut c_void);

// SAFETY: it is never read here, and by the contract its callback accepts it on any thread.
unsafe impl Send for UserData {}
// SAFETY: as for `Send`.
unsafe impl Sync for UserData {}

impl UserData {
    /// A closure that calls this captures the whole `UserData`, and so may cross threads.
    pub fn get(self) -> *mut c_void {
        self.0
    }
}
