//! The caller's buffer for text.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};

use crate::misuse::Misuse;
use crate::pointers::write_unless_null;

/// A buffer that is terminated when it is dropped: after its text if all went well, and otherwise
/// at its start, so that nobody acts on half a solution.
#[derive(Debug)]
pub struct Buffer {
    start: *mut u8,
    capacity: usize,
    needed: *mut usize,
    /// The bytes that were printed, and how many of them fitted.
    printed: usize,
    stored: usize,
    /// Where the terminator goes, if anywhere.
    end: Option<usize>,
}

impl Buffer {
    /// # Safety
    ///
    /// Until the result is dropped, `text` is null or writable for `capacity` bytes, and `needed`
    /// is null or writable.
    pub unsafe fn new(
        text: *mut c_char,
        capacity: usize,
        needed: *mut usize,
    ) -> Result<Self, Misuse> {
        if text.is_null() && capacity > 0 {
            return Err(Misuse::Null("text"));
        }
        Ok(Self { start: text.cast(), capacity, needed, printed: 0, stored: 0, end: Some(0) })
    }

    /// If the buffer is `input` itself, a failure before printing leaves it as it is.
    pub(crate) fn preserving(mut self, input: *const c_char) -> Self {
        self.end = self.end.filter(|_| input.cast() != self.start);
        self
    }

    /// Prints all of `value`, or nothing.
    pub fn fill(mut self, value: impl Display) -> Result<(), Misuse> {
        self.fill_partly(value).inspect_err(|_| self.end = Some(0))
    }

    /// Prints as many whole characters of `value` as fit.
    pub fn fill_partly(&mut self, value: impl Display) -> Result<(), Misuse> {
        // Writing here never fails: what does not fit is counted.
        let _ = write!(self, "{value}");
        self.end = Some(self.stored);
        let needed = self.printed + 1;
        // SAFETY: the caller of `new` promised that it is null or writable.
        unsafe { write_unless_null(self.needed, needed) };
        if needed > self.capacity {
            return Err(Misuse::TooSmall { name: "text", capacity: self.capacity, needed });
        }
        Ok(())
    }
}

impl Write for Buffer {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let room = self.capacity.saturating_sub(self.printed + 1).min(piece.len());
        let fitting = (0..=room).rfind(|&end| piece.is_char_boundary(end)).unwrap_or(0);
        if fitting > 0 {
            // SAFETY: there is room, so all before was stored and this ends within the capacity.
            unsafe { self.start.add(self.stored).copy_from(piece.as_ptr(), fitting) };
        }
        self.stored += fitting;
        self.printed += piece.len();
        Ok(())
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(end) = self.end.filter(|&end| end < self.capacity) {
            // SAFETY: `end` is within the capacity.
            unsafe { self.start.add(end).write(0) };
        }
    }
}
