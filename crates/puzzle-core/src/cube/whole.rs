//! Search of the whole 3x3x3: which tables it gets, and when.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::cache::{self, Cache, Memory};
use super::search::{self, Search, Table, TableError};
use super::shelf::Shelf;
use super::{Cube, DEFAULT_OPTIMAL_MEMORY, Metric, Options, Solution, SolveError};
use crate::{Budget, Control, Diagnostic, system};

/// The nodes that try to prove a cube before its table is loaded, and before it is built. Each is
/// a small part of the wait that it may spare.
const NODES_BEFORE_LOADING: u64 = 2_000_000;
const NODES_BEFORE_BUILDING: u64 = 100_000_000;
/// Likewise for a search that wants no proof, but needs no table for a cube that it can prove.
const NODES_OF_A_GLANCE: u64 = 100_000;
/// The nodes that look for another solution, when one that will do is known.
const NODES_BESIDE_A_KNOWN: u64 = 1_000_000;

pub(super) struct Tables {
    cache: Cache,
    loaded: Shelf<Table, Memory>,
    /// The largest memory budget that was found free. Its tables have used that memory since.
    granted: AtomicU64,
}

impl Options {
    /// The large tables that these options use for the whole 3x3x3.
    ///
    /// # Errors
    ///
    /// If the memory is too little for an optimal search.
    pub fn tables(&self) -> Result<Vec<Table>, TableError> {
        let mut left = self.memory.unwrap_or(0);
        let mut tables = Vec::new();
        if self.optimal && self.metric == Metric::Htm {
            let table = Table::optimal(self.memory.unwrap_or(DEFAULT_OPTIMAL_MEMORY))?;
            left = left.saturating_sub(table.bytes());
            tables.push(table);
        }
        // Beside a small optimal table, the proof is nearly all the time, and finding needs no help.
        if tables.iter().all(|table| table.bytes() > DEFAULT_OPTIMAL_MEMORY) {
            tables.extend(Table::two_phase(self.metric, left));
        }
        Ok(tables)
    }
}

impl Tables {
    pub(super) fn new(cache: Cache) -> Self {
        Self { cache, loaded: Shelf::new(), granted: AtomicU64::new(0) }
    }

    pub(super) fn check_memory(&self, options: &Options) -> Result<(), SolveError> {
        let tables = options.tables()?;
        if let Some(budget) = options.memory.filter(|&budget| budget > self.granted.load(Relaxed)) {
            cache::check_free(self.cache.memory_needed(&tables, budget))?;
            self.granted.fetch_max(budget, Relaxed);
        }
        Ok(())
    }

    pub(super) fn prepare(&self, options: &Options) -> Result<(), SolveError> {
        self.with_search(options, &options.tables()?, |_| Ok(()))
    }

    pub(super) fn lower_bounds(
        &self,
        cubes: impl IntoIterator<Item = Cube>,
        options: &Options,
    ) -> Result<Vec<usize>, SolveError> {
        let budget = Budget::new().simd(system::simd());
        self.with_search(options, &options.tables()?, |search| {
            cubes.into_iter().map(|cube| Ok(search.lower_bound(&cube, budget)?)).collect()
        })
    }

    pub(super) fn solve(
        &self,
        cube: &Cube,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        let (tables, mut control) = (options.tables()?, options.search_control());
        let Some(nodes) = self.nodes_before(&tables, options) else {
            return self.search(cube, options, &tables, &control, None);
        };

        self.with_search(options, &[], |_| Ok(()))?;
        let start = Instant::now();
        let first_try =
            self.search(cube, &options.clone().optimal(true), &[], &control, Some(nodes));
        control.time = control.time.map(|time| time.saturating_sub(start.elapsed()));
        let is_late = options.optimal && control.time.is_some_and(|time| time.is_zero());
        let is_final = match &first_try {
            Ok(found) => !found[0].was_cut_short() && (options.optimal || options.wanted() == 1),
            Err(error) => error.kind() != "out_of_budget",
        };
        if is_final || is_late || control.is_stopped() {
            return first_try;
        }
        match self.search(cube, options, &tables, &control, None) {
            // The second may have had little time, or been stopped while its table was built. What
            // the first found is not lost.
            Err(error) if matches!(error.kind(), "stopped" | "out_of_budget") => {
                first_try.or(Err(error))
            }
            Ok(found) if found[0].was_cut_short() => Ok(better(found, first_try.ok())),
            outcome => outcome,
        }
    }

    /// A short search with no large table, for a cube whose known solution will do.
    pub(super) fn solve_briefly(
        &self,
        cube: &Cube,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        self.search(cube, options, &[], &options.search_control(), Some(NODES_BESIDE_A_KNOWN))
    }

    /// The nodes to spend without `tables`, since an easy cube needs none.
    fn nodes_before(&self, tables: &[Table], options: &Options) -> Option<u64> {
        // Under a node budget the result must not depend on what happens to be at hand.
        let repeatable = options.control.nodes.is_some();
        if tables.iter().all(|table| !repeatable && self.loaded.get(table).is_some()) {
            None
        } else if !options.optimal {
            Some(NODES_OF_A_GLANCE)
        } else if repeatable {
            Some(NODES_BEFORE_LOADING)
        } else if tables.iter().all(|&table| self.cache.has(table)) {
            // Loading does not count as time, and a try without the table would.
            options.control.time.is_none().then_some(NODES_BEFORE_LOADING)
        } else {
            Some(NODES_BEFORE_BUILDING)
        }
    }

    fn search(
        &self,
        cube: &Cube,
        options: &Options,
        tables: &[Table],
        control: &Control,
        most_nodes: Option<u64>,
    ) -> Result<Vec<Solution>, SolveError> {
        self.with_search(options, tables, |search| {
            let mut slots = vec![search::Solution::default(); options.wanted()];
            let found = control.run(|budget| {
                let budget = most_nodes.map_or(budget, |nodes| budget.at_most(nodes));
                search.solve_into(cube, budget, &mut slots)
            })?;
            Ok(found.iter().map(|found| Solution::of_search(found, options.metric)).collect())
        })
    }

    /// Lends `work` the search of `options`, with `tables` and the metric's compact table.
    fn with_search<R>(
        &self,
        options: &Options,
        tables: &[Table],
        work: impl FnOnce(Search<'_>) -> Result<R, SolveError>,
    ) -> Result<R, SolveError> {
        let control = options.control.unlimited();
        let mut held = Vec::new();
        if let Some(table) = Table::compact(options.metric) {
            // It is made in a moment, so nothing is written for it.
            held.push((
                table,
                self.loaded.get_or_make(table, &control, || Memory::build(table, &control))?,
            ));
        }
        for &table in tables {
            held.push((
                table,
                self.loaded.get_or_make(table, &control, || self.cache.load(table, &control))?,
            ));
        }
        let mut search = Search::new().metric(options.metric).optimal(options.optimal);
        search = options.without.map_or(search, |face| search.without(face));
        search = options.max_length.map_or(search, |length| search.max_length(length));
        for (table, memory) in &held {
            search = search.table(*table, memory.bytes())?;
        }
        work(search)
    }
}

fn better(second: Vec<Solution>, first: Option<Vec<Solution>>) -> Vec<Solution> {
    let rank = |found: &[Solution]| (found[0].length(), std::cmp::Reverse(found[0].lower_bound()));
    first.filter(|first| rank(first) < rank(&second)).unwrap_or(second)
}
