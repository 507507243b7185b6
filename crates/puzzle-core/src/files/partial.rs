//! Partial files: written beside their target and renamed, and deleted if their writer was killed.
//!
//! One is named `LABEL.puzzles-HOST-RANDOM.partial`, and no file of another name is ever deleted.
//! Its writer holds a lock on it, which the system releases when the writer dies. Locks may be
//! missing, or may not reach other hosts, and then only its age can tell.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use sysinfo::System;
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::xxh3_64;

use super::IfExists;

const MARK: &str = ".puzzles-";
const SUFFIX: &str = ".partial";
const HOST_LENGTH: usize = 8;
const RANDOM_LENGTH: usize = 12;

/// A partial file that no lock speaks for is abandoned once it has not changed for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A folder with more entries than this is listed once in a process, and not for each file.
const LARGE_FOLDER: usize = 1000;

/// Only ever tried, never waited for: a child of `fork` may inherit it locked.
static LARGE_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Lets `fill` write a partial file, which then becomes `target`.
pub(crate) fn write_and_rename(
    target: &Path,
    label: &str,
    if_exists: IfExists,
    mut fill: impl FnMut(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let mut is_first_try = true;
    loop {
        let mut partial = create(target, label)?;
        let filled = fill(partial.as_file_mut());
        // A writer that was suspended for long may have been taken for dead.
        let was_deleted = matches!(partial.path().try_exists(), Ok(false));
        if !(was_deleted && std::mem::take(&mut is_first_try)) {
            return filled.and_then(|()| rename(partial, target, if_exists));
        }
    }
}

fn create(target: &Path, label: &str) -> io::Result<NamedTempFile> {
    // Opened here, since `tempfile` would make it private and put its name in any error.
    let open = |path: &Path| {
        let file = File::create_new(path)?;
        // Before it is locked, another process may take it for abandoned. This error asks
        // `tempfile` for another name.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.try_exists()? {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        Ok(file)
    };
    tempfile::Builder::new()
        .prefix(&format!("{label}{MARK}{}-", this_host()))
        .rand_bytes(RANDOM_LENGTH)
        .suffix(SUFFIX)
        .make_in(target.parent().unwrap_or(target), open)
}

fn rename(partial: NamedTempFile, target: &Path, if_exists: IfExists) -> io::Result<()> {
    let file = match if_exists {
        IfExists::Replace => partial.persist(target)?,
        IfExists::Refuse => match partial.persist_noclobber(target) {
            Ok(file) => file,
            Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => {
                return Err(refusal.error);
            }
            Err(_) if target.exists() => return Err(io::ErrorKind::AlreadyExists.into()),
            // Some file systems have neither hard links nor a rename that refuses to replace.
            Err(refusal) => refusal.file.persist(target)?,
        },
    };
    // Closing it would not unlock it while a child of `fork` has it open too.
    let _ = file.unlock();
    Ok(())
}

/// Deletes the partial files in `folder` whose writers are dead: all, or those with `label`.
///
/// Says whether it deleted any. One that cannot be deleted is left for another time.
pub(crate) fn remove_abandoned(folder: &Path, label: Option<&str>) -> bool {
    let is_known = LARGE_FOLDERS.try_lock().is_ok_and(|all| all.iter().any(|one| one == folder));
    if is_known && label.is_none() {
        return false;
    }
    let (mut count, mut has_removed) = (0, false);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        count += 1;
        if let Some((own_label, host)) = entry.file_name().to_str().and_then(label_and_host)
            && label.is_none_or(|label| label == own_label)
        {
            has_removed |= remove_if_abandoned(&entry, host).unwrap_or(false);
        }
    }
    if count > LARGE_FOLDER
        && !is_known
        && let Ok(mut all) = LARGE_FOLDERS.try_lock()
    {
        all.push(folder.to_owned());
    }
    has_removed
}

fn remove_if_abandoned(entry: &DirEntry, host: &str) -> io::Result<bool> {
    if !entry.file_type()?.is_file() {
        return Ok(false);
    }
    let file = File::open(entry.path())?;
    let is_abandoned = match file.try_lock_shared() {
        Err(TryLockError::WouldBlock) => false,
        Ok(()) if host == this_host() => true,
        _ => file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER),
    };
    if is_abandoned {
        fs::remove_file(entry.path())?;
    }
    Ok(is_abandoned)
}

/// The parts of `name`, if it is that of a partial file.
fn label_and_host(name: &str) -> Option<(&str, &str)> {
    let (label, rest) = name.strip_suffix(SUFFIX)?.rsplit_once(MARK)?;
    let (host, random) = rest.split_once('-')?;
    let is_host = host.len() == HOST_LENGTH && host.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_random =
        random.len() == RANDOM_LENGTH && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_host && is_random).then_some((label, host))
}

fn this_host() -> String {
    let hash = xxh3_64(System::host_name().unwrap_or_default().as_bytes()) as u32;
    format!("{hash:0HOST_LENGTH$x}")
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::SystemTime;

    use super::*;

    fn plant(folder: &Path, name: &str, age: Duration) -> PathBuf {
        let path = folder.join(name);
        File::create(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
        path
    }

    #[test]
    fn a_write_deletes_only_what_dead_writers_left() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, old) = (folder.path(), 2 * ABANDONED_AFTER);
        let target = folder.join("game.SAV");
        let (killed, killed_path) = create(&target, "").unwrap().keep().unwrap();
        killed.unlock().unwrap();
        let live = create(&target, "").unwrap();
        live.as_file().set_modified(SystemTime::now() - old).unwrap();
        let gone = [killed_path, plant(folder, ".puzzles-00000000-aaaaaaaaaaaa.partial", old)];
        let kept = [
            live.path().to_owned(),
            plant(folder, ".puzzles-00000000-bbbbbbbbbbbb.partial", Duration::ZERO),
            plant(folder, ".puzzles-00000000-aaaaaaaaaaaa.partial.bak", old),
            plant(folder, ".puzzles-my-notes.partial", old),
            plant(folder, "game.partial", old),
            plant(folder, ".tmpAbC123", old),
        ];
        assert!(!remove_abandoned(folder, Some("another")));
        crate::files::write(&target, b"saved", IfExists::Refuse).unwrap();
        assert!(!gone.iter().any(|path| path.exists()));
        assert!(kept.iter().all(|path| path.exists()));
    }

    #[test]
    #[cfg(unix)]
    fn a_writer_that_was_taken_for_dead_writes_again() {
        let folder = tempfile::tempdir().unwrap();
        let (target, mut is_first) = (folder.path().join("a"), true);
        let fill = |file: &mut File| {
            if std::mem::take(&mut is_first) {
                file.unlock()?;
                assert!(remove_abandoned(folder.path(), None));
            }
            file.write_all(b"whole")
        };
        write_and_rename(&target, "", IfExists::Refuse, fill).unwrap();
        assert_eq!(fs::read(target).unwrap(), b"whole");
    }

    #[test]
    fn writers_in_one_folder_leave_each_other_alone() {
        let folder = tempfile::tempdir().unwrap();
        let write = || {
            for _ in 0..300 {
                remove_abandoned(folder.path(), None);
                let partial = create(&folder.path().join("a"), "").unwrap();
                remove_abandoned(folder.path(), None);
                assert!(partial.path().exists());
            }
        };
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(write)).len());
    }
}
