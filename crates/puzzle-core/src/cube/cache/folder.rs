//! [`Cache`], a folder of tables that processes share.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt, io};

use super::memory::check_free;
use super::memory::{Loading, Memory};
use super::{CacheError, TableBytes, TableStore, file};
use crate::Budget;
use crate::cube::search::{Table, TableError};
use crate::files::{IfExists, temp_file};

/// The extension that version 0.1.0 gives an unfinished table.
const OLD_PARTIAL: &str = "partial";

type WarningCallback = Arc<dyn Fn(&str) + Send + Sync>;

/// A folder of tables.
#[derive(Clone)]
#[must_use]
pub struct Cache {
    folder: Option<PathBuf>,
    loading: Loading,
    listener: Option<WarningCallback>,
}

impl Cache {
    /// The folder that `PUZZLES_CACHE_DIR` names, or else `puzzles` in the platform's cache folder.
    pub fn new() -> Self {
        let named = env::var_os("PUZZLES_CACHE_DIR").filter(|name| !name.is_empty());
        let of_platform = || Some(crate::system::cache_folder()?.join("puzzles"));
        Self {
            folder: named.map(PathBuf::from).or_else(of_platform),
            loading: Loading::default(),
            listener: None,
        }
    }

    /// The cache in `folder`.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::new() }
    }

    /// Loads tables this way.
    pub fn loading(self, loading: Loading) -> Self {
        Self { loading, ..self }
    }

    /// Tells `listener` when a table is damaged or cannot be stored. Solving goes on regardless.
    pub fn on_warning(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// The folder, unless the platform has none to offer.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Whether `table` has a file whose header and size are right. Its contents are not read.
    pub fn has(&self, table: Table) -> bool {
        self.inspect(table).is_ok()
    }

    /// Checks the header and the size of the file of `table`.
    ///
    /// # Errors
    ///
    /// If it is missing, unreadable, outdated or damaged.
    pub fn inspect(&self, table: Table) -> Result<(), CacheError> {
        file::open(&self.path(table, "table")?, table).map(drop)
    }

    /// Deletes the file of `table`, and what a killed build left of one. Says whether there was any.
    ///
    /// # Errors
    ///
    /// If a file is there and cannot be deleted.
    pub fn remove(&self, table: Table) -> Result<bool, CacheError> {
        let remove = |extension| {
            let path = self.path(table, extension)?;
            match fs::remove_file(&path) {
                Ok(()) => Ok(true),
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
                Err(error) => Err(CacheError::io("remove", &path, error)),
            }
        };
        Ok(remove("table")? | remove(OLD_PARTIAL)? | self.remove_abandoned(Some(table)))
    }

    pub(super) fn check_contents(
        &self,
        table: Table,
        budget: Budget<'_>,
    ) -> Result<(), CacheError> {
        file::read(&self.path(table, "table")?, table, Loading::Shared, budget).map(drop)
    }

    pub(super) fn ensure_stored(
        &self,
        table: Table,
        budget: Budget<'_>,
    ) -> Result<bool, CacheError> {
        self.remove_abandoned(None);
        let lock = self.lock(table, budget)?;
        if self.read_if_valid(table, Loading::Shared, budget, true)?.is_some() {
            return Ok(false);
        }
        self.store(table, &Memory::build(table, budget)?, lock.as_ref(), budget).map(|()| true)
    }

    /// The free memory that a search needs, whose `budget` chose `tables`.
    ///
    /// The pages of a shared table are the system's file cache, of which a host holds one copy.
    fn memory_needed(&self, tables: &[Table], budget: u64) -> u64 {
        let is_shared = |table: &&Table| self.loading == Loading::Shared && self.has(**table);
        let (shared, own): (Vec<Table>, Vec<Table>) = tables.iter().partition(is_shared);
        if shared.is_empty() { budget } else { own.iter().map(|table| table.bytes()).sum() }
    }

    /// The table, from its file or else newly built. Trouble with the disk is only a warning.
    fn read_or_build(&self, table: Table, budget: Budget<'_>) -> Result<Memory, CacheError> {
        self.remove_abandoned(None);
        if let Some(memory) = self.read_if_valid(table, self.loading, budget, true)? {
            return Ok(memory);
        }
        let from_memory = |error: CacheError| {
            error
                .is_disk_fault()
                .then(|| self.warn(&format!("{error}; the table will not be kept")))
                .ok_or(error)
        };
        let lock = match self.lock(table, budget) {
            Ok(lock) => lock,
            Err(error) => return from_memory(error).and_then(|()| Memory::build(table, budget)),
        };
        // Another process may have built it while this one waited.
        if let Some(memory) = self.read_if_valid(table, self.loading, budget, false)? {
            return Ok(memory);
        }
        let built = Memory::build(table, budget)?;
        match self.store(table, &built, lock.as_ref(), budget) {
            Ok(()) if self.loading == Loading::Shared => {
                Ok(self.read_if_valid(table, self.loading, budget, true)?.unwrap_or(built))
            }
            Ok(()) => Ok(built),
            Err(error) => from_memory(error).map(|()| built),
        }
    }

    /// The table from its file, unless that is missing or no good.
    fn read_if_valid(
        &self,
        table: Table,
        loading: Loading,
        budget: Budget<'_>,
        warn: bool,
    ) -> Result<Option<Memory>, CacheError> {
        match self.path(table, "table").and_then(|path| file::read(&path, table, loading, budget)) {
            Ok(memory) => Ok(Some(memory)),
            Err(CacheError::Missing { .. } | CacheError::NoFolder) => Ok(None),
            Err(error) if error.is_disk_fault() => {
                if warn {
                    self.warn(&format!("{error}; rebuilding it"));
                }
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn store(
        &self,
        table: Table,
        memory: &Memory,
        lock: Option<&BuildLock>,
        budget: Budget<'_>,
    ) -> Result<(), CacheError> {
        let path = self.path(table, "table")?;
        let if_exists = if path.exists() { IfExists::Replace } else { IfExists::Refuse };
        if lock.is_some() {
            let _ = fs::remove_file(self.path(table, OLD_PARTIAL)?);
        }
        // Where locks are missing or do not reach other hosts, another builder may finish first.
        // Its file stays, since on a network file system a mapping dies with a replaced file.
        if lock.is_none() && self.read_if_valid(table, Loading::Shared, budget, false)?.is_some() {
            return Ok(());
        }
        file::write(&path, table, memory.as_ref(), if_exists, budget)
    }

    /// Deletes what killed builds left of `table`, or of any. Says whether there was something.
    fn remove_abandoned(&self, table: Option<Table>) -> bool {
        let label = table.map(|table| table.to_string());
        self.folder().is_some_and(|folder| temp_file::remove_abandoned(folder, label.as_deref()))
    }

    /// Waits until no other process is building `table`. The system unlocks it if this one dies.
    ///
    /// On a file system without locks there is none to give, and each process builds for itself.
    fn lock(&self, table: Table, budget: Budget<'_>) -> Result<Option<BuildLock>, CacheError> {
        let path = self.path(table, "lock")?;
        let failed = |error| CacheError::io("write", &path, error);
        self.folder().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let lock =
            File::options().create(true).append(true).read(true).open(&path).map_err(failed)?;
        let mut has_waited = false;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(BuildLock(lock))),
                Err(TryLockError::Error(_)) => return Ok(None),
                Err(TryLockError::WouldBlock) if budget.is_stopped() => {
                    return Err(TableError::Stopped.into());
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            }
            if !std::mem::replace(&mut has_waited, true) {
                self.warn(&format!("waiting for another process, which is building {table}"));
            }
        }
    }

    fn path(&self, table: Table, extension: &str) -> Result<PathBuf, CacheError> {
        Ok(self.folder().ok_or(CacheError::NoFolder)?.join(format!("{table}.{extension}")))
    }

    fn warn(&self, message: &str) {
        if let Some(listener) = &self.listener {
            listener(message);
        }
    }
}

impl TableStore for Cache {
    fn has(&self, table: Table) -> bool {
        self.has(table)
    }

    fn load(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError> {
        self.read_or_build(table, budget).map(TableBytes::new)
    }

    fn make(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError> {
        Memory::build(table, budget).map(TableBytes::new)
    }

    fn check_memory(&self, tables: &[Table], bytes: u64) -> Result<(), CacheError> {
        check_free(self.memory_needed(tables, bytes))
    }
}

struct BuildLock(File);

impl Drop for BuildLock {
    /// Closing the file would not unlock it while a child of `fork` has it open too.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache")
            .field("folder", &self.folder)
            .field("loading", &self.loading)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Metric;
    use crate::cube::cache::TableFileHeader;

    #[test]
    fn a_cached_table_that_is_shared_needs_no_free_memory() {
        let folder = tempfile::tempdir().unwrap();
        let private = Cache::at(folder.path());
        let shared = private.clone().loading(Loading::Shared);
        let (cached, absent) =
            (Table::optimal(32 << 20).unwrap(), Table::compact(Metric::Qtm).unwrap());
        let path = private.path(cached, "table").unwrap();
        fs::write(&path, TableFileHeader { table: cached, checksum: 0 }.to_bytes()).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_len(TableFileHeader::BYTES as u64 + cached.bytes()).unwrap();

        let budget = 1 << 40;
        assert_eq!(shared.memory_needed(&[cached], budget), 0);
        assert_eq!(shared.memory_needed(&[cached, absent], budget), absent.bytes());
        assert_eq!(shared.memory_needed(&[absent], budget), budget);
        assert_eq!(private.memory_needed(&[cached], budget), budget);
    }
}
