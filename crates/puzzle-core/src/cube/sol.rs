//! Solutions in plain language, and the `.SOL` files that hold them.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

use puzzle_cubes::Turn;
#[doc(hidden)]
pub use puzzle_cubes::sol::StageText;
pub use puzzle_cubes::sol::{
    Instructions, MAX_FILE_BYTES, ReadError, describe, describe_move, read,
};

use crate::Diagnostic;
use crate::files::{self, FileError, IfExists};

/// What is added to a file name that has no extension.
pub const EXTENSION: &str = "SOL";

/// Why a `.SOL` file could not be loaded.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// It could not be read as text.
    File(FileError),
    /// Its text is not a solution.
    Text(PathBuf, ReadError),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Text(path, error) => write!(f, "{}: {error}", path.display()),
        }
    }
}

impl Error for LoadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::File(error) => error.source(),
            Self::Text(..) => None,
        }
    }
}

impl From<FileError> for LoadError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl Diagnostic for LoadError {
    fn kind(&self) -> &'static str {
        match self {
            Self::File(error) => error.kind(),
            Self::Text(_, error) => error.kind(),
        }
    }
}

/// Saves `instructions`, and gives the name of the file: `path`, with `.SOL` if it has no extension.
///
/// # Errors
///
/// If the file exists and is not to be replaced, would be too large to load, or cannot be written.
pub fn save(
    path: impl AsRef<Path>,
    instructions: &Instructions,
    if_exists: IfExists,
) -> Result<PathBuf, FileError> {
    let path = files::with_default_extension(path.as_ref(), EXTENSION);
    files::write_text(&path, &instructions.to_string(), MAX_FILE_BYTES, if_exists)?;
    Ok(path)
}

/// The turns in the file that [`save`] writes for `path` or, failing that, in `path` itself.
///
/// # Errors
///
/// If the file cannot be read, is over [`MAX_FILE_BYTES`], or is not a solution.
pub fn load(path: impl AsRef<Path>) -> Result<Vec<Turn>, LoadError> {
    let path = files::path_to_load(path.as_ref(), EXTENSION);
    read(&files::read_text(&path, MAX_FILE_BYTES)?).map_err(|error| LoadError::Text(path, error))
}
