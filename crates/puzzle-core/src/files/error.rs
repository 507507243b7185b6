use std::error::Error;
use std::path::PathBuf;
use std::{fmt, io};

use crate::Diagnostic;

/// Why a file could not be read or written.
#[derive(Debug)]
#[non_exhaustive]
pub enum FileError {
    /// It is there already, and was not to be replaced.
    Exists(PathBuf),
    /// It is larger than any file of its kind.
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit.
        max_bytes: usize,
    },
    /// It is neither UTF-8 nor UTF-16.
    Encoding {
        /// The file.
        path: PathBuf,
        /// The line of the first fault, counted from 1.
        line: usize,
    },
    /// The system refused to read it.
    Read(PathBuf, io::Error),
    /// The system refused to write it.
    Write(PathBuf, io::Error),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exists(path) => {
                write!(f, "{} already exists, and was left as it is", path.display())
            }
            Self::TooLarge { path, max_bytes } => {
                write!(f, "{} is larger than the limit of {max_bytes} bytes", path.display())
            }
            Self::Encoding { path, line } => write!(
                f,
                "line {line} of {} is not valid text: save it as UTF-8 or UTF-16",
                path.display()
            ),
            Self::Read(path, error) => write!(f, "cannot read {}: {error}", path.display()),
            Self::Write(path, error) => write!(f, "cannot write {}: {error}", path.display()),
        }
    }
}

impl Error for FileError {}

impl Diagnostic for FileError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Exists(_) => "file_exists",
            Self::TooLarge { .. } => "file_too_large",
            Self::Encoding { .. } => "bad_encoding",
            Self::Read(..) | Self::Write(..) => "io",
        }
    }
}
