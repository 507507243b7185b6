//! The errors that only a caller from C can make.

use core::fmt;

use puzzle_core::Diagnostic;

/// A bad argument, by its name in the header.
#[derive(Debug)]
pub enum Misuse {
    Null(&'static str),
    TooLong(&'static str),
    Encoding { name: &'static str, at: usize },
    TooSmall { name: &'static str, capacity: usize, needed: usize },
}

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null(name) => write!(f, "`{name}` is null"),
            Self::TooLong(name) => write!(f, "`{name}` cannot have that many items"),
            Self::Encoding { name, at } => {
                write!(f, "`{name}` is not UTF-8 at character {}", at + 1)
            }
            Self::TooSmall { name, capacity, needed } => {
                write!(f, "`{name}` has room for {capacity}, but {needed} are needed")
            }
        }
    }
}

impl core::error::Error for Misuse {}

impl Diagnostic for Misuse {
    fn kind(&self) -> &'static str {
        match self {
            Self::Null(_) => "null_pointer",
            Self::TooLong(_) => "out_of_range",
            Self::Encoding { .. } => "bad_encoding",
            Self::TooSmall { .. } => "buffer_too_small",
        }
    }

    fn span(&self) -> Option<core::ops::Range<usize>> {
        if let Self::Encoding { at, .. } = *self { Some(at..at + 1) } else { None }
    }
}
