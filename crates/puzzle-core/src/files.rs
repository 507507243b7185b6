//! Small files that people keep: written whole or not at all, and read with a limit.

pub(crate) mod partial;

use std::fs::{self, File};
use std::io::{self, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{self as unix_fs, MetadataExt};
use std::path::{self, Path, PathBuf};

use encoding_rs::DecoderResult;

use crate::{Diagnostic, input};

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is there already, and was not to be replaced.
    #[error("{} already exists, and was left as it is", .0.display())]
    Exists(PathBuf),
    /// It is larger than any file of its kind.
    #[error("{} is larger than the limit of {max_bytes} bytes", .path.display())]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit.
        max_bytes: usize,
    },
    /// It is neither UTF-8 nor UTF-16.
    #[error("line {line} of {} is not valid text: save it as UTF-8 or UTF-16", .path.display())]
    Encoding {
        /// The file.
        path: PathBuf,
        /// The line of the first fault, counted from 1.
        line: usize,
    },
    /// The system refused to read it.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// The system refused to write it.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
}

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

/// What to do when the file to be written is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// Leave it, and fail with [`FileError::Exists`].
    Refuse,
    /// Replace it.
    Replace,
}

/// `path`, with `extension` added if it names a file and has none.
#[doc(hidden)]
pub fn with_default_extension(path: &Path, extension: &str) -> PathBuf {
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    if names_a_folder || path.extension().is_some() {
        path.to_owned()
    } else {
        path.with_extension(extension)
    }
}

/// Writes a file so that nobody ever sees a part of it, even after a crash.
///
/// A file that is replaced keeps its permissions, and a link to it stays a link. What killed writers
/// left in the same folder is deleted.
///
/// # Errors
///
/// If the file exists and is not to be replaced, or the system refuses. Nothing is changed then.
#[doc(hidden)]
pub fn write(path: &Path, contents: &[u8], if_exists: IfExists) -> Result<(), FileError> {
    write_by_renaming(path, contents, if_exists).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => FileError::Exists(path.to_owned()),
        _ => FileError::Write(path.to_owned(), error),
    })
}

fn write_by_renaming(path: &Path, contents: &[u8], if_exists: IfExists) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let target = match (&old, if_exists) {
        (None, _) => path::absolute(path)?,
        (Some(old), _) if !old.is_file() => return Err(io::Error::other("not a regular file")),
        (Some(_), IfExists::Refuse) => return Err(io::ErrorKind::AlreadyExists.into()),
        (Some(_), IfExists::Replace) => fs::canonicalize(path)?,
    };
    partial::remove_abandoned(target.parent().unwrap_or(&target), None);
    partial::write_and_rename(&target, "", if_exists, |file| {
        if let Some(old) = &old {
            // Only root may give a file away, and under sudo it should.
            #[cfg(unix)]
            let _ = unix_fs::fchown(&*file, Some(old.uid()), Some(old.gid()));
            file.set_permissions(old.permissions())?;
        }
        file.write_all(contents)?;
        file.sync_all()
    })
}

/// The text of a UTF-8 or UTF-16 file of at most `max_bytes`, without its byte-order mark.
///
/// # Errors
///
/// If the file is larger, is not such text, or cannot be read.
#[doc(hidden)]
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((max_bytes as u64).saturating_add(1)).read_to_end(&mut bytes))
        .map_err(|error| FileError::Read(path.to_owned(), error))?;
    if bytes.len() > max_bytes {
        return Err(FileError::TooLarge { path: path.to_owned(), max_bytes });
    }
    let mut decoder = input::decode::decoder_for(&bytes);
    let mut text = String::with_capacity(3 * bytes.len() + 16);
    let (result, _) = decoder.decode_to_string_without_replacement(&bytes, &mut text, true);
    if result == DecoderResult::InputEmpty {
        return Ok(text);
    }
    let line = text.replace("\r\n", "\n").split(['\r', '\n']).count();
    Err(FileError::Encoding { path: path.to_owned(), line })
}
