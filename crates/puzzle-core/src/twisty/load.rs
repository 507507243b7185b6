use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

use super::{BUILT_IN, MAX_DEFINITION_BYTES, Puzzle, ReadError, parse};
use crate::Diagnostic;
use crate::files::{self, FileError};

/// Why a file gave no puzzle.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// It cannot be read as text.
    File(FileError),
    /// Its text is no definition.
    Read(PathBuf, ReadError),
}

/// The built-in puzzle of this name, or else the one that this file defines.
///
/// # Errors
///
/// If the file cannot be read, is too large, or is no definition.
pub fn load(name_or_path: impl AsRef<Path>) -> Result<Puzzle, LoadError> {
    let path = name_or_path.as_ref();
    if let Some(puzzle) = path.to_str().and_then(Puzzle::built_in) {
        return Ok(puzzle);
    }
    let text = files::read_text(path, MAX_DEFINITION_BYTES).map_err(LoadError::File)?;
    parse(&text).map_err(|error| LoadError::Read(path.to_owned(), error))
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error @ FileError::Read(..)) => {
                write!(f, "{error}; the built-in puzzles are {}", BUILT_IN.join(" and "))
            }
            Self::File(error) => error.fmt(f),
            Self::Read(path, error) => write!(f, "{}: {error}", path.display()),
        }
    }
}

impl Error for LoadError {}

impl Diagnostic for LoadError {
    fn kind(&self) -> &'static str {
        match self {
            Self::File(error) => error.kind(),
            Self::Read(_, error) => error.kind(),
        }
    }
}
