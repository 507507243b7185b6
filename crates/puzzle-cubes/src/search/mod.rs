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
use puzzle_cube_algebra::tuning::Tuning;

#[cfg(feature = "alloc")]
use crate::common::Outcome;
use crate::common::{Constraints, Failure};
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
    let [six_faces, five_faces] = Tuning::new(metric).default_lengths;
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
    constraints: Constraints,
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

    /// A search for what `constraints` ask, with the built-in tables.
    #[doc(hidden)]
    pub fn with_constraints(constraints: Constraints) -> Self {
        Self { constraints, ..Self::new() }
    }

    /// Counts in `metric`. Any but the default needs its [`Table::compact`].
    pub fn metric(mut self, metric: Metric) -> Self {
        self.constraints.metric = metric;
        self
    }

    /// Never turns `face`. A search that is to leave out two faces fails.
    pub fn without(mut self, face: Face) -> Self {
        self.constraints.leave_out(face);
        self
    }

    /// Accepts no solution that is longer than this.
    pub fn max_length(mut self, length: usize) -> Self {
        self.constraints.max_length = Some(length);
        self
    }

    /// Goes on until a solution is proved shortest. Past 14 moves that wants a [`Table::optimal`].
    pub fn optimal(mut self, optimal: bool) -> Self {
        self.constraints.optimal = optimal;
        self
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
        let count = self.fill(cube, budget, slots)??;
        Ok(&slots[..count])
    }

    /// Looks for as many solutions as the constraints ask.
    ///
    /// # Errors
    ///
    /// If the search cannot start.
    #[cfg(feature = "alloc")]
    #[doc(hidden)]
    pub fn run(&self, cube: &Cube, budget: Budget<'_>) -> Result<Outcome, SolveError> {
        let mut slots = alloc::vec![Solution::default(); self.constraints.wanted()];
        let count = self.fill(cube, budget, &mut slots)?;
        Ok(count.map(|count| slots[..count].iter().map(Solution::on_heap).collect()))
    }

    /// Fills `slots` and counts the solutions in them. The outer error is why it cannot start.
    fn fill(
        &self,
        cube: &Cube,
        budget: Budget<'_>,
        slots: &mut [Solution],
    ) -> Result<Result<usize, Failure>, SolveError> {
        if self.constraints.is_without_several {
            Err(SolveError::SeveralFaces)
        } else if slots.is_empty() {
            Ok(Ok(0))
        } else {
            Ok(plan::run(self, &self.tables()?, &cube.0, budget, slots))
        }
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
        let metric = self.constraints.metric;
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
        f.debug_struct("Search").field("constraints", &self.constraints).finish_non_exhaustive()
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
