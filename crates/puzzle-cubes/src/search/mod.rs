//! Short and shortest solutions of the whole cube, with no heap and no operating system.
//!
//! ```
//! use puzzle_base::Budget;
//! use puzzle_cubes::{Cube, search::Search};
//!
//! let cube = Cube::from_moves("R U R' U' F2 D")?;
//! let solution = Search::new().solve(&cube, Budget::new())?;
//! assert_eq!(solution.to_string(), "D' F2 U R U' R'");
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod fallback;
mod hunt;
mod optimal;
mod plan;
mod scramble;
mod solution;
mod two_phase;

use puzzle_base::Budget;

use crate::tables::compact::Compact;
use crate::tables::exact::Phase1Table;
use crate::tables::optimal::OptimalTable;
use crate::tables::{BUILT_IN, Kind};
pub use crate::tables::{Table, TableError};
use crate::{Cube, Face, Metric};
pub use error::SolveError;
pub use scramble::Scramble;
pub use solution::Solution;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use two_phase::internals;

/// The nodes that a search may take when its budget has no limit: a few seconds' worth.
pub const DEFAULT_NODES: u64 = 1 << 29;

/// A cube this close to solved gets a shortest solution, unless a small budget runs out first.
pub const ALWAYS_SHORTEST: usize = 8;

/// The length at which a search with no limits is content.
pub fn default_length(metric: Metric, without: Option<Face>) -> usize {
    let [six_faces, five_faces] = match metric {
        Metric::Htm => [20, 23],
        Metric::Qtm => [28, 31],
        Metric::Axial => [16, 19],
        Metric::AxialQtm => [23, 26],
    };
    if without.is_some() { five_faces } else { six_faces }
}

/// What to look for, and with which tables.
///
/// | Given | The search ends |
/// |---|---|
/// | nothing | at the [`default_length`], or with the best so far after [`DEFAULT_NODES`] |
/// | [`max_length`](Self::max_length) | at the first solution within it, or fails |
/// | a budget of nodes or time | with the best so far when that is spent |
/// | [`optimal`](Self::optimal) | with a proof, or with the best so far if a budget is spent |
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Search<'a> {
    metric: Metric,
    without: Option<Face>,
    /// Two different faces were to be left out.
    is_without_several: bool,
    max_length: Option<usize>,
    optimal: bool,
    /// Axes that a solution may not start and end with.
    barred_ends: Option<[usize; 2]>,
    /// The dearest phase 2 to try, in place of the metric's own.
    phase2_cap: Option<i32>,
    compact: Option<(Metric, &'a [u8])>,
    phase1: Option<(Metric, &'a [u8])>,
    phase2: Option<(Metric, &'a [u8])>,
    optimal_table: Option<OptimalTable<'a>>,
}

impl<'a> Search<'a> {
    /// A search in the half-turn metric, with the built-in tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts in `metric`. Any but the default needs its [`Table::compact`].
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Never turns `face`. A search that is to leave out two faces fails.
    pub fn without(self, face: Face) -> Self {
        let is_without_several =
            self.is_without_several || self.without.is_some_and(|other| other != face);
        Self { without: Some(face), is_without_several, ..self }
    }

    /// Accepts no solution that is longer than this.
    pub fn max_length(self, length: usize) -> Self {
        Self { max_length: Some(length), ..self }
    }

    /// Goes on until a solution is proved shortest. Past 14 moves that wants a [`Table::optimal`].
    pub fn optimal(self, optimal: bool) -> Self {
        Self { optimal, ..self }
    }

    /// Uses `bytes`, which `Table::build` made. A table of another metric is left unused.
    ///
    /// The bytes are trusted: check a table that was stored, as `puzzle-core` does.
    ///
    /// # Errors
    ///
    /// If `bytes` is not of the table's size.
    pub fn table(mut self, table: Table, bytes: &'a [u8]) -> Result<Self, TableError> {
        table.check(bytes)?;
        match table.0 {
            Kind::Compact(metric) => self.compact = Some((metric, bytes)),
            Kind::Phase1(metric) => self.phase1 = Some((metric, bytes)),
            Kind::Phase2(metric) => self.phase2 = Some((metric, bytes)),
            Kind::Optimal(shape) => self.optimal_table = Some(OptimalTable::new(shape, bytes)),
        }
        Ok(self)
    }

    /// Solves `cube`.
    ///
    /// # Errors
    ///
    /// If no solution was found within the maximum length, or before the search was stopped.
    pub fn solve(&self, cube: &Cube, budget: Budget<'_>) -> Result<Solution, SolveError> {
        let mut slot = [Solution::default()];
        Ok(self.solve_into(cube, budget, &mut slot)?[0])
    }

    /// Looks for as many distinct solutions as there are `slots`, and gives them, best first.
    ///
    /// An optimal search gives only shortest ones.
    ///
    /// # Errors
    ///
    /// As for [`Search::solve`], when not even one was found.
    pub fn solve_into<'s>(
        &self,
        cube: &Cube,
        budget: Budget<'_>,
        slots: &'s mut [Solution],
    ) -> Result<&'s [Solution], SolveError> {
        if self.is_without_several {
            return Err(SolveError::SeveralFaces);
        } else if slots.is_empty() {
            return Ok(slots);
        }
        let count = plan::run(self, &self.tables()?, &cube.0, budget, slots)?;
        Ok(&slots[..count])
    }

    /// A number of moves that every solution of `cube` has at least, from the tables alone.
    ///
    /// # Errors
    ///
    /// If the metric's compact table is missing.
    pub fn lower_bound(&self, cube: &Cube, budget: Budget<'_>) -> Result<usize, SolveError> {
        let tables = self.tables()?;
        let by_optimal =
            tables.optimal.map_or(0, |table| optimal::lower_bound(&table, &cube.0, budget.cpu()));
        let unsolved = u8::from(*cube != Cube::SOLVED);
        Ok(two_phase::lower_bound(&tables, &cube.0, budget.cpu())
            .max(by_optimal)
            .max(unsolved)
            .into())
    }

    fn tables(&self) -> Result<Tables<'a>, SolveError> {
        let metric = self.metric;
        let ours = |table: Option<(Metric, &'a [u8])>| Some(table.filter(|of| of.0 == metric)?.1);
        let built_in = (metric == Metric::Htm).then_some(BUILT_IN);
        let compact = ours(self.compact).or(built_in).ok_or(SolveError::MissingTable { metric })?;
        Ok(Tables {
            metric,
            compact: Compact::new(metric, compact),
            phase1: ours(self.phase1).map(|bytes| Phase1Table::new(metric, bytes)),
            phase2: ours(self.phase2),
            optimal: self.optimal_table.filter(|_| metric == Metric::Htm),
        })
    }
}

impl core::fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Search")
            .field("metric", &self.metric)
            .field("without", &self.without)
            .field("max_length", &self.max_length)
            .field("optimal", &self.optimal)
            .finish_non_exhaustive()
    }
}

/// The tables of one metric.
struct Tables<'a> {
    metric: Metric,
    compact: Compact<'a>,
    phase1: Option<Phase1Table<'a>>,
    phase2: Option<&'a [u8]>,
    optimal: Option<OptimalTable<'a>>,
}
