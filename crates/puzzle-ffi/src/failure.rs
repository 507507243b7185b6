use std::any::Any;
use std::ops::Range;

use puzzle_core::Diagnostic;

/// An error as C sees it: its kind, its message and its place.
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

    pub(crate) fn of_panic(payload: &(dyn Any + Send)) -> Self {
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
