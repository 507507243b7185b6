use alloc::string::{String, ToString};
use core::error::Error;
use core::fmt::{self, Display};

use super::format::{MAX_FILE_BYTES, VERSION};
use crate::Diagnostic;

/// Why a text is not a save that this release can open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It is something else altogether.
    Foreign,
    /// A later release wrote it.
    #[non_exhaustive]
    Newer {
        /// Its version.
        version: u64,
    },
    /// It holds a game that this build does not have.
    #[non_exhaustive]
    UnknownKind {
        /// The start of the kind's name.
        excerpt: String,
    },
    /// It is cut short, or is not JSON.
    #[non_exhaustive]
    Syntax {
        /// The line of the fault, counted from 1.
        line: usize,
        /// Its column, in bytes.
        column: usize,
    },
    /// A field is missing, or breaks a rule of the game.
    #[non_exhaustive]
    Field {
        /// Its name.
        field: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// It is over [`MAX_FILE_BYTES`].
    TooLarge,
}

impl ReadError {
    pub(super) fn field(field: &'static str, reason: impl Display) -> Self {
        Self::Field { field, reason: reason.to_string() }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("this is not a game saved by puzzles"),
            Self::Newer { version } => write!(
                f,
                "the save is of version {version}, and this release reads up to {VERSION}: update it"
            ),
            Self::UnknownKind { excerpt } => write!(
                f,
                "the save is of the kind {excerpt:?}, which this build of puzzles cannot open"
            ),
            Self::Syntax { line, column } => write!(
                f,
                "the save is damaged: it is not valid JSON at line {line}, column {column}"
            ),
            Self::Field { field, reason } => {
                write!(f, "the save is damaged in {field:?}: {reason}")
            }
            Self::TooLarge => {
                write!(f, "the save is larger than the limit of {MAX_FILE_BYTES} bytes")
            }
        }
    }
}

impl Error for ReadError {}

impl Diagnostic for ReadError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Foreign => "foreign_save",
            Self::Newer { .. } => "newer_save",
            Self::UnknownKind { .. } => "unknown_save_kind",
            Self::Syntax { .. } | Self::Field { .. } => "damaged_save",
            Self::TooLarge => "file_too_large",
        }
    }
}
