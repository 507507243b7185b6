//! Saves as `.SAV` files.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

use super::contents::Save;
use super::error::ReadError;
use super::format::MAX_FILE_BYTES;
use crate::Diagnostic;
use crate::files::{self, FileError, IfExists};

/// What is added to a file name that has no extension.
pub const EXTENSION: &str = "SAV";

impl Save {
    /// Writes the file, whole or not at all, and gives its name: `path`, with `.SAV` if it has no
    /// extension.
    ///
    /// # Errors
    ///
    /// If the file exists and is not to be replaced, would be too large to load, or cannot be written.
    pub fn save(&self, path: impl AsRef<Path>, if_exists: IfExists) -> Result<PathBuf, FileError> {
        let path = files::with_default_extension(path.as_ref(), EXTENSION);
        files::write_text(&path, &self.to_string(), MAX_FILE_BYTES, if_exists)?;
        Ok(path)
    }

    /// Reads the file that [`Save::save`] writes for `path` or, failing that, `path` itself.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is over [`MAX_FILE_BYTES`], or is damaged, foreign or newer.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = files::path_to_load(path.as_ref(), EXTENSION);
        let read = match files::read_text(&path, MAX_FILE_BYTES) {
            Err(FileError::Encoding { line: 1, .. }) => Err(ReadError::Foreign),
            text => text?.parse(),
        };
        read.map_err(|error| LoadError::Text(path, error))
    }
}

/// Why a file could not be loaded.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// It could not be read as text.
    File(FileError),
    /// Its text is not a save that this release can open.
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
