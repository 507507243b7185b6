use core::fmt;

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::compact::CompactTables;

use super::error::SolveError;
use super::lengths::Lengths;
use super::request::Request;
use super::solution::Solution;
use super::{optimal, run, two_phase};
use crate::model::{Cube, Face, Metric};
#[cfg(feature = "alloc")]
use crate::solvers::common::Outcome;
use crate::solvers::common::{Constraints, Failure};
use crate::solvers::tables::built_in::compact_htm;
use crate::solvers::tables::error::TableError;
use crate::solvers::tables::large_two_phase::ExactPhase1Table;
use crate::solvers::tables::metric_tables::MetricTables;
use crate::solvers::tables::optimal::OptimalTable;
use crate::solvers::tables::table::{Table, TableKind};

/// What to look for, and with which tables.
///
/// | Given | The search ends |
/// |---|---|
/// | nothing | at the [`default_length`], or with the best so far after [`DEFAULT_NODES`] |
/// | [`max_length`](Self::max_length) | at the first solution within it, or fails |
/// | a budget of nodes or time | with the best so far when that is spent |
/// | [`optimal`](Self::optimal) | with a proof, or with the best so far if a budget is spent |
///
/// [`default_length`]: super::default_length
/// [`DEFAULT_NODES`]: super::DEFAULT_NODES
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Search<'a> {
    request: Request,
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
        Self::with_request(Request { constraints, ..Request::default() })
    }

    pub(super) fn with_request(request: Request) -> Self {
        Self { request, ..Self::new() }
    }

    /// Counts in `metric`. Any but the default needs its [`Table::compact`].
    pub fn metric(mut self, metric: Metric) -> Self {
        self.request.constraints.metric = metric;
        self
    }

    /// Never turns `face`. A search that is to leave out two faces fails.
    pub fn without(mut self, face: Face) -> Self {
        self.request.constraints.leave_out(face);
        self
    }

    /// Accepts no solution that is longer than this.
    pub fn max_length(mut self, length: usize) -> Self {
        self.request.constraints.max_length = Some(length);
        self
    }

    /// Goes on until a solution is proved shortest. Past 14 moves that wants the table of
    /// [`Table::optimal_in`].
    pub fn optimal(mut self, optimal: bool) -> Self {
        self.request.constraints.optimal = optimal;
        self
    }

    /// Uses `bytes`, which `Table::build` made. A table of another metric is left unused.
    ///
    /// The bytes are trusted: check a table that was stored against a checksum and
    /// [`Table::VERSION`], as `puzzle-core` does.
    ///
    /// # Errors
    ///
    /// If `bytes` is not of the table's size, or is an optimal table of another version.
    pub fn table(mut self, table: Table, bytes: &'a [u8]) -> Result<Self, TableError> {
        table.check(bytes)?;
        match table.0 {
            TableKind::Compact(metric) => self.compact = Some((metric, bytes)),
            TableKind::Phase1(metric) => self.phase1 = Some((metric, bytes)),
            TableKind::Phase2(metric) => self.phase2 = Some((metric, bytes)),
            TableKind::Optimal(layout) => {
                self.optimal_table = Some(OptimalTable::new(layout, bytes)?);
            }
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
        let mut slots = alloc::vec![Solution::default(); self.request.constraints.wanted()];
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
        if self.request.constraints.is_without_several() {
            Err(SolveError::SeveralFaces)
        } else if slots.is_empty() {
            Ok(Ok(0))
        } else {
            Ok(run::fill_slots(&self.request, &self.tables()?, &cube.0, budget, slots))
        }
    }

    /// A number of moves that every solution of `cube` has at least, from the tables alone.
    ///
    /// # Errors
    ///
    /// If the metric's compact table is missing.
    pub fn lower_bound(&self, cube: &Cube, budget: Budget<'_>) -> Result<usize, SolveError> {
        let tables = self.tables()?;
        let by_optimal = tables.optimal.map_or(0, |table| optimal::lower_bound(&table, &cube.0));
        let unsolved = u8::from(*cube != Cube::SOLVED);
        let by_phase1 = two_phase::lower_bound(&tables, &cube.0, budget.cpu()).max(unsolved);
        Ok(Lengths::new(tables.metric, &cube.0).at_least(by_optimal.max(by_phase1.into())))
    }

    fn tables(&self) -> Result<MetricTables<'a>, SolveError> {
        let metric = self.request.constraints.metric;
        let for_metric =
            |table: Option<(Metric, &'a [u8])>| Some(table.filter(|of| of.0 == metric)?.1);
        let built_in = (metric == Metric::Htm).then(compact_htm);
        let compact =
            for_metric(self.compact).or(built_in).ok_or(SolveError::MissingTable { metric })?;
        Ok(MetricTables {
            metric,
            compact: CompactTables::new(metric, compact),
            phase1: for_metric(self.phase1).map(|bytes| ExactPhase1Table::new(metric, bytes)),
            phase2: for_metric(self.phase2),
            optimal: self.optimal_table.filter(|table| table.layout.metric == metric),
        })
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("constraints", &self.request.constraints)
            .finish_non_exhaustive()
    }
}
