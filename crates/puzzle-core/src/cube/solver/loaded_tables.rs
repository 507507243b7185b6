//! The tables that a solver holds in memory, and where it gets more.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use puzzle_cubes::common::Constraints;

use super::once_cache::OnceCache;
use super::table_policy::Availability;
use crate::Control;
use crate::cube::cache::{CacheError, NoStore, TableBytes, TableStore};
use crate::cube::search::{Search, Table};
use crate::cube::{Options, SolveError};
use crate::sync::Mutex;

pub(super) struct LoadedTables {
    /// The store that the solver was given, in place of the host's.
    store: Option<Box<dyn TableStore>>,
    loaded: OnceCache<Table, TableBytes>,
    /// The largest memory budget that was found free. Its tables have used that memory since.
    granted: Mutex<u64>,
}

impl LoadedTables {
    pub(super) const fn new(store: Option<Box<dyn TableStore>>) -> Self {
        Self { store, loaded: OnceCache::new(), granted: Mutex::new(0) }
    }

    pub(super) fn availability(&self, table: Table, control: &Control) -> Availability {
        if self.loaded.get(&table).is_some() {
            Availability::InMemory
        } else if self.with_store(control, |store| store.has(table)) {
            Availability::Stored
        } else {
            Availability::Unbuilt
        }
    }

    pub(super) fn check_memory(&self, options: &Options) -> Result<(), CacheError> {
        let tables = options.tables()?;
        if let Some(budget) = options.memory.filter(|&budget| budget > *self.granted.lock()) {
            self.with_store(&options.control, |store| store.check_memory(&tables, budget))?;
            let mut granted = self.granted.lock();
            *granted = budget.max(*granted);
        }
        Ok(())
    }

    /// Lends `work` a search that has `tables` and its metric's compact table.
    pub(super) fn with_search<R>(
        &self,
        constraints: Constraints,
        tables: &[Table],
        control: &Control,
        work: impl FnOnce(Search<'_>) -> Result<R, SolveError>,
    ) -> Result<R, SolveError> {
        let needed = Table::compact(constraints.metric).into_iter().chain(tables.iter().copied());
        let held = needed.map(|table| Ok((table, self.get(table, control)?)));
        let held = held.collect::<Result<Vec<_>, CacheError>>()?;
        let mut search = Search::with_constraints(constraints);
        for (table, bytes) in &held {
            search = search.table(*table, bytes.as_bytes())?;
        }
        work(search)
    }

    fn get(&self, table: Table, control: &Control) -> Result<Arc<TableBytes>, CacheError> {
        self.loaded.get_or_make(table, control, || {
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
        match &self.store {
            Some(store) => work(&**store),
            None => work(control.get_host().table_store().as_deref().unwrap_or(&NoStore)),
        }
    }
}
