use std::fmt::Display;
use std::path::PathBuf;

use super::{MAX_FILE_BYTES, VERSION};
use crate::Diagnostic;
use crate::files::FileError;

/// Why a text is not a save that this release can open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is something else altogether.
    #[error("this is not a game saved by puzzles")]
    Foreign,
    /// A later release wrote it.
    #[error("the save is of version {version}, and this release reads up to {VERSION}: update it")]
    #[non_exhaustive]
    Newer {
        /// Its version.
        version: u64,
    },
    /// It holds a game that this build does not have.
    #[error("the save is of the kind {excerpt:?}, which this build of puzzles cannot open")]
    #[non_exhaustive]
    UnknownKind {
        /// The start of the kind's name.
        excerpt: String,
    },
    /// It is cut short, or is not JSON.
    #[error("the save is damaged: it is not valid JSON at line {line}, column {column}")]
    #[non_exhaustive]
    Syntax {
        /// The line of the fault, counted from 1.
        line: usize,
        /// Its column, in bytes.
        column: usize,
    },
    /// A field is missing, or breaks a rule of the game.
    #[error("the save is damaged in {field:?}: {reason}")]
    #[non_exhaustive]
    Field {
        /// Its name.
        field: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// It is over [`MAX_FILE_BYTES`].
    #[error("the save is larger than the limit of {MAX_FILE_BYTES} bytes")]
    TooLarge,
}

impl ReadError {
    pub(super) fn field(field: &'static str, reason: impl Display) -> Self {
        Self::Field { field, reason: reason.to_string() }
    }
}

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

/// Why a file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It could not be read as text.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its text is not a save that this release can open.
    #[error("{}: {}", .0.display(), .1)]
    Text(PathBuf, ReadError),
}

impl Diagnostic for LoadError {
    fn kind(&self) -> &'static str {
        match self {
            Self::File(error) => error.kind(),
            Self::Text(_, error) => error.kind(),
        }
    }
}
