//! Solutions in plain language, and the `.SOL` files that hold them.

use std::path::{Path, PathBuf};

pub use puzzle_cubes::sol::{Instructions, ReadError, describe, read};

use super::Turn;
use crate::Diagnostic;
use crate::files::{self, FileError, IfExists};

/// What is added to a file name that has no extension.
pub const EXTENSION: &str = "SOL";

/// The size of the largest file that is saved or loaded: over 100,000 turns.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// Why a `.SOL` file could not be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It could not be read as text.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its text is not a solution.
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
    let text = instructions.to_string();
    if text.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge { path, max_bytes: MAX_FILE_BYTES });
    }
    files::write(&path, text.as_bytes(), if_exists)?;
    Ok(path)
}

/// The turns in the file that [`save`] writes for `path` or, failing that, in `path` itself.
///
/// # Errors
///
/// If the file cannot be read, is over [`MAX_FILE_BYTES`], or is not a solution.
pub fn load(path: impl AsRef<Path>) -> Result<Vec<Turn>, LoadError> {
    let given = path.as_ref();
    let saved = files::with_default_extension(given, EXTENSION);
    let path = if !saved.exists() && given.exists() { given } else { &saved };
    read(&files::read_text(path, MAX_FILE_BYTES)?)
        .map_err(|error| LoadError::Text(path.to_owned(), error))
}
