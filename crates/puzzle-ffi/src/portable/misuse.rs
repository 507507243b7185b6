//! The errors that only a caller from C can make.

use puzzle_core::Diagnostic;

/// A bad argument, by its name in the header.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misuse {
    #[error("`{0}` is null")]
    Null(&'static str),
    #[error("`{name}` is not UTF-8 at character {}", at + 1)]
    Encoding { name: &'static str, at: usize },
    #[error("`{name}` has room for {capacity}, but {needed} are needed")]
    TooSmall { name: &'static str, capacity: usize, needed: usize },
}

impl Diagnostic for Misuse {
    fn kind(&self) -> &'static str {
        match self {
            Self::Null(_) => "null_pointer",
            Self::Encoding { .. } => "bad_encoding",
            Self::TooSmall { .. } => "buffer_too_small",
        }
    }

    fn span(&self) -> Option<core::ops::Range<usize>> {
        if let Self::Encoding { at, .. } = *self { Some(at..at + 1) } else { None }
    }
}
