//! What the portable calls need from a library that has an operating system.

use std::any::Any;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};

use puzzle_core::Diagnostic;
use puzzle_core::cube::{self, AnyCube, Options, Solution};

use crate::portable::calls::Limits;
use crate::{Status, last_error};

/// All that C can learn about an error.
#[derive(Debug, Default)]
pub(crate) struct Failure {
    pub(crate) kind: &'static str,
    pub(crate) message: String,
    pub(crate) span: Option<Range<usize>>,
}

impl Failure {
    pub(crate) fn new(kind: &'static str, message: String) -> Self {
        Self { kind, message, span: None }
    }

    pub(crate) fn out_of_range(message: String) -> Self {
        Self::new("out_of_range", message)
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("unknown");
        Self::new("panic", format!("a bug in libpuzzles: {cause}"))
    }
}

impl<E: Diagnostic> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { kind: error.kind(), message: error.to_string(), span: error.span() }
    }
}

/// Runs the body of an exported function. A failure or a panic becomes this thread's last error.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => last_error::record(failure),
        Err(payload) => last_error::record(Failure::of_panic(&*payload)),
    }
}

pub(crate) fn solve(cube: AnyCube, limits: Limits) -> Result<Solution, Failure> {
    let mut options = Options::new();
    if let Some(length) = limits.max_length {
        options = options.max_length(length);
    }
    if let Some(nodes) = limits.nodes {
        options = options.nodes(nodes);
    }
    if let Some(stop) = limits.stop {
        options = options.stop_when(move || stop.is_wanted());
    }
    Ok(cube::solve(cube, &options)?)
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
