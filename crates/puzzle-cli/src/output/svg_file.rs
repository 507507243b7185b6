//! Writes the picture that `--svg` asks for, or the page of `--html`.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;

use puzzle_core::files::{self, FileError, IfExists};

use super::answer::Answer;
use super::failure::Failure;

/// Saves `svg` at `path` or, for `-`, makes it the text of `answer`.
pub(crate) fn save_or_print(svg: String, path: &Path, answer: &mut Answer) -> Result<(), Failure> {
    if path == Path::new("-") {
        answer.json["svg"] = svg.as_str().into();
        answer.text = svg;
        return Ok(());
    }
    check_replaceable(path, "svg")?;
    write(path, format!("{}\n", svg.trim_end()).as_bytes()).map_err(Into::into)
}

/// Refuses a file that has contents, unless its name ends in `extension`.
pub(crate) fn check_replaceable(path: &Path, extension: &str) -> Result<(), Failure> {
    let is_same_kind =
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(extension));
    if !is_same_kind && fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        let message =
            format!("{} exists, and only an .{extension} file is replaced", path.display());
        return Err(Failure::new("file_exists", message));
    }
    Ok(())
}

/// Writes so that a failure leaves the old picture, or no file if there was none.
pub(crate) fn write(path: &Path, picture: &[u8]) -> Result<(), FileError> {
    let failed = |error| FileError::Write(path.to_owned(), error);
    let old = match fs::metadata(path) {
        Ok(old) if old.is_file() => old,
        Err(_) if !path.is_symlink() => return files::write(path, picture, IfExists::Replace),
        // A pipe, a device or a dangling link holds no old picture, and must not be replaced.
        _ => return fs::write(path, picture).map_err(failed),
    };
    // Renaming alone would replace a read-only file too.
    let file = File::options().write(true).open(path).map_err(failed)?;
    if old.len() == 0 {
        // Another process may hold it open, as the shell does for `--svg /dev/stdout > FILE`.
        return overwrite(&file, picture, &[]).map_err(failed);
    }
    let in_place =
        || fs::read(path).and_then(|old| overwrite(&file, picture, &old)).map_err(failed);
    if has_hard_links(&old) {
        return in_place();
    }
    match files::write(path, picture, IfExists::Replace) {
        Err(FileError::Write(_, error)) if forbids_renaming(&error) => in_place(),
        written => written,
    }
}

/// Whether the file has another name, which would keep the old picture.
#[cfg(unix)]
fn has_hard_links(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_hard_links(_: &fs::Metadata) -> bool {
    false
}

/// Whether the folder does not allow new files, or the file is a mount point.
fn forbids_renaming(error: &io::Error) -> bool {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | ResourceBusy)
}

/// Writes `new` in place, and puts `old` back if that fails.
fn overwrite(mut file: &File, new: &[u8], old: &[u8]) -> io::Result<()> {
    let mut put = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)
    };
    put(new).inspect_err(|_| drop(put(old)))
}
