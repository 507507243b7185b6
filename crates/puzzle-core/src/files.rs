//! Small files that people keep: written whole or not at all, and read with a limit.

mod error;
mod if_exists;
pub(crate) mod temp_file;

use std::fs::{self, File};
use std::io::{self, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{self as unix_fs, MetadataExt};
use std::path::{self, Path, PathBuf};

use encoding_rs::DecoderResult;

use crate::input::encoding;
pub use error::FileError;
pub use if_exists::IfExists;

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

/// `path` with its default `extension` or, if only the file without it exists, `path` itself.
#[cfg(any(feature = "cube", feature = "reverse", feature = "bridgit"))]
pub(crate) fn path_to_load(path: &Path, extension: &str) -> PathBuf {
    let with_extension = with_default_extension(path, extension);
    if !with_extension.exists() && path.exists() { path.to_owned() } else { with_extension }
}

/// Writes `text` as [`write()`] does, unless it is over `max_bytes` and so could not be read back.
#[cfg(any(feature = "cube", feature = "reverse", feature = "bridgit"))]
pub(crate) fn write_text(
    path: &Path,
    text: &str,
    max_bytes: usize,
    if_exists: IfExists,
) -> Result<(), FileError> {
    if text.len() > max_bytes {
        return Err(FileError::TooLarge { path: path.to_owned(), max_bytes });
    }
    write(path, text.as_bytes(), if_exists)
}

/// Writes a file so that nobody ever sees a part of it, even after a crash.
///
/// A file that is replaced keeps its permissions, and a link to it stays a link. Temporary files
/// that killed writers left in the same folder are deleted.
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
    temp_file::remove_abandoned(target.parent().unwrap_or(&target), None);
    temp_file::write_and_rename(&target, "", if_exists, |file| {
        if let Some(old) = &old {
            // Only root can set the owner. Under sudo, this keeps the file its user's.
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
    let file = File::open(path).map_err(|error| FileError::Read(path.to_owned(), error))?;
    read_text_from(file, path, max_bytes)
}

/// As [`read_text`], from a `source` that errors call `path`.
#[doc(hidden)]
pub fn read_text_from(
    source: impl Read,
    path: &Path,
    max_bytes: usize,
) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    source
        .take((max_bytes as u64).saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|error| FileError::Read(path.to_owned(), error))?;
    if bytes.len() > max_bytes {
        return Err(FileError::TooLarge { path: path.to_owned(), max_bytes });
    }
    let mut decoder = encoding::decoder_for(&bytes);
    let mut text = String::with_capacity(3 * bytes.len() + 16);
    let (result, _) = decoder.decode_to_string_without_replacement(&bytes, &mut text, true);
    if result == DecoderResult::InputEmpty {
        return Ok(text);
    }
    let line = text.replace("\r\n", "\n").split(['\r', '\n']).count();
    Err(FileError::Encoding { path: path.to_owned(), line })
}
