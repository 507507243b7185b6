//! Completes a solution whose first flips are given.

use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use super::depth_first::{Coverage, DepthFirstSearch, Subtree};
use super::transposition_table::TranspositionTable;
use crate::simd::Kernel;
use crate::solver::problem::Problem;
use crate::stack_pair::{PairFlip, StackPair};

pub(crate) struct SuffixSearch<'a, P: StackPair, K> {
    problem: &'a Problem<P>,
    search: DepthFirstSearch<'a, P, K>,
    /// It takes no memory while the slack is too small for it to be used.
    table: TranspositionTable<P>,
}

impl<'a, P: StackPair, K: Kernel> SuffixSearch<'a, P, K> {
    pub(crate) fn new(problem: &'a Problem<P>, kernel: K) -> Self {
        let search = DepthFirstSearch::new(problem, kernel);
        Self { problem, search, table: TranspositionTable::new() }
    }

    /// Looks for a solution that starts with `joins` and wastes `slack` flips. It may miss one only
    /// if another that starts so wastes fewer.
    pub(crate) fn solve(
        &mut self,
        joins: &[PairFlip],
        slack: usize,
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let subtree = Subtree { path: joins.to_vec(), slack, coverage: Coverage::Complete };
        self.search.start(&subtree, self.problem.gaps + slack, &self.table);
        while !self.search.is_done() {
            meter.check()?;
            if let Some(flips) = self.search.run(u64::MAX, &self.table, meter) {
                return Ok(Some(flips));
            }
        }
        Ok(None)
    }
}
