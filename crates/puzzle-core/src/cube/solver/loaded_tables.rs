//! The tables that a solver holds in memory, and where it gets more.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use puzzle_cubes::common::Constraints;

use super::table_policy;
use crate::Control;
use crate::cube::cache::{CacheError, NoStore, TableBytes, TableStore};
use crate::cube::search::{Search, Table, TableError};
use crate::cube::{Options, SolveError};
use crate::once_cache::OnceCache;

/// Where a solver gets the tables that it does not hold.
pub(super) enum TableSource {
    /// The store of the host that the options name, or else this one of the default host.
    Host(Option<Box<dyn TableStore>>),
    /// This store, whatever the host.
    #[cfg(feature = "std")]
    Fixed(Box<dyn TableStore>),
}

pub(super) struct LoadedTables {
    source: TableSource,
    loaded: OnceCache<Table, TableBytes>,
    /// The largest memory limit that was found free. Its tables have used that memory since.
    granted: AtomicUsize,
}

impl LoadedTables {
    pub(super) const fn new(source: TableSource) -> Self {
        Self { source, loaded: OnceCache::new(), granted: AtomicUsize::new(0) }
    }

    pub(super) fn is_in_memory(&self, table: Table) -> bool {
        self.loaded.get(&table).is_some()
    }

    pub(super) fn is_stored(&self, table: Table, control: &Control) -> bool {
        self.with_store(control, |store| store.has(table))
    }

    pub(super) fn check_memory(&self, options: &Options) -> Result<(), CacheError> {
        let tables = options.tables()?;
        if let Some(bytes) =
            options.memory.filter(|&bytes| bytes > self.granted.load(Relaxed) as u64)
        {
            self.with_store(&options.control, |store| store.check_memory(&tables, bytes))?;
            self.granted.fetch_max(usize::try_from(bytes).unwrap_or(usize::MAX), Relaxed);
        }
        Ok(())
    }

    /// Lends `work` a search that has `tables` and its metric's compact table.
    pub(super) fn with_search<R>(
        &self,
        constraints: Constraints,
        tables: &[Table],
        options: &Options,
        work: impl FnOnce(Search<'_>) -> Result<R, SolveError>,
    ) -> Result<R, SolveError> {
        let mut held = Vec::new();
        for table in Table::compact(constraints.metric).into_iter().chain(tables.iter().copied()) {
            match self.get(table, &options.control) {
                Ok(bytes) => held.push((table, bytes)),
                Err(error) if table_policy::does_without(options, table, &error) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let mut search = Search::with_constraints(constraints);
        for (table, bytes) in &held {
            search = search.table(*table, bytes.as_bytes())?;
        }
        work(search)
    }

    fn get(&self, table: Table, control: &Control) -> Result<Arc<TableBytes>, CacheError> {
        self.loaded.get_or_make(&table, control, TableError::Stopped.into(), || {
            // A compact table is made in a moment, so it is never stored.
            let is_stored = Table::all().any(|large| large == table);
            self.with_store(control, |store| {
                control.unlimited().run(|budget| {
                    if is_stored { store.load(table, budget) } else { store.make(table, budget) }
                })
            })
        })
    }

    fn with_store<R>(&self, control: &Control, work: impl FnOnce(&dyn TableStore) -> R) -> R {
        match (&self.source, &control.host) {
            #[cfg(feature = "std")]
            (TableSource::Fixed(store), _) => work(&**store),
            (TableSource::Host(_), Some(host)) => {
                work(host.table_store().as_deref().unwrap_or(&NoStore))
            }
            (TableSource::Host(default), None) => work(default.as_deref().unwrap_or(&NoStore)),
        }
    }
}
