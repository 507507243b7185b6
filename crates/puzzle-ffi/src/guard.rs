//! Turns the outcome of an exported function, or its panic, into a status.

use std::panic::{self, AssertUnwindSafe};

use crate::failure::Failure;
use crate::{Status, last_error};

/// Runs the body of an exported function. A failure or a panic becomes this thread's last error.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => last_error::record(failure),
        Err(payload) => last_error::record(Failure::of_panic(&*payload)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("{} went wrong", 7)), Status::Panic);
        let mut text = [0_u8; 40];
        // SAFETY: the capacity is that of the array.
        let status = unsafe {
            last_error::puzzles_last_error_message(
                text.as_mut_ptr().cast(),
                text.len(),
                std::ptr::null_mut(),
            )
        };
        assert_eq!(status, Status::Ok);
        assert!(text.starts_with(b"a bug in libpuzzles: 7 went wrong\0"));
    }
}
