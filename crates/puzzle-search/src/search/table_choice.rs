//! Which tables the searches of one solve use.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use super::problem::Problem;
use crate::tables::Level;

pub(super) struct TableChoice<'a> {
    pub(super) problem: &'a Problem,
    /// For each target, its level once it has one, and the nodes that this solve has spent with that.
    levels: Vec<(Option<Level>, u64)>,
}

impl<'a> TableChoice<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        Self { problem, levels: vec![(None, 0); problem.targets.len()] }
    }

    pub(super) fn level(&mut self, target: usize, meter: &Meter) -> Result<Level, Halt> {
        let levels = &self.problem.targets[target];
        // A search that must repeat exactly cannot start from what others have built.
        let largest = || levels.largest().filter(|_| !meter.budget().is_repeatable());
        let known = self.levels[target].0.take().or_else(largest);
        let level = known.map_or_else(|| levels.smallest(&self.problem.moves, meter), Ok)?;
        Ok(self.levels[target].0.insert(level).clone())
    }

    /// Counts `spent` more nodes for `target`, and gives it the level that repays its build if
    /// `expected` are to come. The result is that level, if it is a new one.
    pub(super) fn enlarge(
        &mut self,
        target: usize,
        spent: u64,
        expected: u64,
        meter: &Meter,
    ) -> Result<Option<Level>, Halt> {
        let (levels, budget) = (&self.problem.targets[target], meter.budget());
        let (Some(level), own) = &mut self.levels[target] else { return Ok(None) };
        *own += spent;
        // Earlier solves promise later ones. But a build for their sake could take all the time of
        // this one, or change its result.
        let all = levels.add_nodes(spent);
        let past = if budget.is_repeatable() || budget.is_timed() { *own } else { all };
        let better = levels.better_for(level, past + expected, &self.problem.moves, meter)?;
        Ok(better.inspect(|better| self.levels[target] = (Some(better.clone()), 0)))
    }

    /// Counts `spent` more nodes for `target`, at the end of a search.
    pub(super) fn count(&mut self, target: usize, spent: u64) {
        self.levels[target].1 += spent;
        self.problem.targets[target].add_nodes(spent);
    }
}
