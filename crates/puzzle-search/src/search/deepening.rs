//! Iterative deepening, which finds the cheapest solutions and gets larger tables as it needs them.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::best_solutions::BestSolutions;
use super::iteration::{Iteration, Root};
use super::problem::Problem;
use super::query::{Ending, Found, Query, Solution};
use super::table_choice::TableChoice;
use crate::group::{Chains, Reach};
use crate::model::Permutation;
use crate::tables::Level;

/// An iteration that is expected to take fewer nodes uses one thread and reports no progress.
const LONG_ITERATION: u64 = 200_000;
/// One that is expected to take fewer than this uses no batches.
const SHORT_ITERATION: u64 = 2000;
/// With no other limit, the search ends at the cost of this many of the dearest move.
const MAX_LENGTH: u32 = 1000;

pub(super) struct Deepening<'a, 'p> {
    problem: &'p Problem,
    tables: &'a mut TableChoice<'p>,
    starts: &'a [Permutation],
    query: &'a Query<'a>,
    meter: &'a Meter<'a>,
    roots: Vec<Root>,
    best: SpinMutex<BestSolutions>,
    /// Every solution that costs less than this is known.
    floor: u32,
    is_reach_checked: bool,
    /// The nodes that `tables` has not been told of.
    uncounted: u64,
}

impl<'a, 'p> Deepening<'a, 'p> {
    pub(super) fn new(
        tables: &'a mut TableChoice<'p>,
        starts: &'a [Permutation],
        query: &'a Query<'a>,
        meter: &'a Meter<'a>,
    ) -> Self {
        let best = SpinMutex::new(BestSolutions::new(query));
        Self {
            problem: tables.problem,
            tables,
            starts,
            query,
            meter,
            roots: Vec::new(),
            best,
            floor: 0,
            is_reach_checked: false,
            uncounted: 0,
        }
    }

    /// The cheapest solutions. It is out of budget too if the first would take over `patience` nodes.
    pub(super) fn run(mut self, patience: u64) -> Found {
        if let Some(start) = self.starts.iter().position(|start| self.problem.is_met(start)) {
            let solutions = vec![Solution { start, moves: Vec::new(), cost: 0 }];
            return Found { solutions, lower_bound: 0, ending: Ending::Complete };
        }
        self.floor = self.problem.moves.cheapest();
        let ending = match self.add_roots().and_then(|()| self.deepen(patience)) {
            Err(halt) => Ending::Halted(halt),
            Ok(()) if self.roots.is_empty() => Ending::Unreachable,
            Ok(()) => Ending::Complete,
        };
        for root in &self.roots {
            self.tables.count(root.target, self.uncounted / self.roots.len() as u64);
        }
        let solutions = self.best.into_inner().into_vec();
        let lower_bound = solutions.first().map_or(u64::MAX, |it| it.cost).min(self.floor.into());
        Found { solutions, lower_bound, ending }
    }

    fn add_roots(&mut self) -> Result<(), Halt> {
        for (target, levels) in self.problem.targets.iter().enumerate() {
            for (start, state) in self.starts.iter().enumerate() {
                if levels.target.patterns_in_range(state).next().is_some() {
                    let level = self.tables.level(target, self.meter)?;
                    self.roots.extend(self.root(start, target, level));
                }
            }
        }
        Ok(())
    }

    fn root(&self, start: usize, target: usize, level: Level) -> Option<Root> {
        let positions = level.pruning.locate(self.problem.moves.layout(), &self.starts[start])?;
        let bound = level.pruning.bounds(&positions).max().unwrap_or(0);
        Some(Root { start, target, level, positions, bound })
    }

    fn deepen(&mut self, patience: u64) -> Result<(), Halt> {
        let (problem, query, meter) = (self.problem, self.query, self.meter);
        let (moves, divisor) = (&problem.moves, problem.moves.cost_divisor());
        let max_cost = query.max_cost.unwrap_or(MAX_LENGTH * moves.dearest()).min(u32::MAX / 4);
        let first_moves = &problem.first_moves(query.not_first);
        // The range of costs in one iteration. It widens while that gains too few nodes.
        let half_of = |cost: u32| (cost / divisor / 2).max(1) * divisor;
        let (mut width, widest) = (half_of(moves.cheapest()), half_of(moves.dearest()));
        let (mut path, mut spent, mut latest, mut expected) = (Vec::with_capacity(24), 0, 0, 0);
        loop {
            let is_first = self.best.get_mut().first().is_none();
            if is_first && spent + expected >= Chains::nodes_to_check(moves) {
                self.drop_unreachable_roots()?;
            }
            let Some(bound) = self.roots.iter().map(|root| root.bound).min() else { return Ok(()) };
            self.floor = self.floor.max(bound);
            if self.floor > max_cost {
                return Ok(());
            } else if is_first && spent + expected > patience {
                return Err(Halt::OutOfBudget);
            }
            // Short iterations are too many, and too alike, to think of new tables before each.
            if spent == 0 || expected >= SHORT_ITERATION {
                let shrinkage = self.enlarge_tables(expected)?;
                (latest, expected) = (latest / shrinkage, expected / shrinkage);
            }

            let (floor, before) = (self.floor, meter.spent());
            let limit = (floor + width - divisor).min(max_cost);
            let (starts, best, has_cutoff) = (self.starts, &self.best, false.into());
            let iteration = Iteration {
                problem,
                starts,
                query,
                first_moves,
                best,
                floor,
                is_first,
                limit: limit.into(),
                has_cutoff,
            };
            let is_finished = if expected < LONG_ITERATION {
                iteration
                    .run(&self.roots, expected < SHORT_ITERATION, &mut path, meter)
                    .map(|()| true)
            } else {
                iteration.run_in_tasks(&self.roots, meter, &|| self.has_larger_tables())
            };
            let nodes = meter.spent() - before;
            spent += nodes;
            self.uncounted += nodes;
            if !is_finished? {
                continue;
            }
            self.floor = limit / divisor * divisor + divisor;
            if self.best.get_mut().cost_limit().is_some() || self.floor > max_cost {
                return Ok(());
            } else if nodes < 2 * latest.max(moves.len() as u64) {
                width = widest.min(2 * width);
            }
            expected = nodes * (nodes / latest.max(1)).clamp(2, moves.len().max(2) as u64);
            latest = nodes;
            // An iteration shorter than a gauge's interval has not looked at the budget.
            meter.check()?;
        }
    }

    fn drop_unreachable_roots(&mut self) -> Result<(), Halt> {
        let Problem { moves, targets, chains, .. } = self.problem;
        if core::mem::replace(&mut self.is_reach_checked, true) {
            return Ok(());
        }
        for root in core::mem::take(&mut self.roots) {
            let (target, start) = (&targets[root.target].target, &self.starts[root.start]);
            if !matches!(chains.reach(moves, target, start, self.meter)?, Reach::No) {
                self.roots.push(root);
            }
        }
        Ok(())
    }

    /// Whether another thread has built larger tables than a root has.
    fn has_larger_tables(&self) -> bool {
        let is_outdated =
            |root: &Root| self.problem.targets[root.target].has_larger_than(&root.level);
        !self.meter.budget().is_repeatable() && self.roots.iter().any(is_outdated)
    }

    /// Gives the roots the tables that repay their build, if `expected` nodes are to come. The result
    /// is the factor by which that shortens the search.
    fn enlarge_tables(&mut self, expected: u64) -> Result<u64, Halt> {
        let (spent, all) = (core::mem::take(&mut self.uncounted), self.roots.len() as u64);
        let (mut changes, mut shrinkage) = (Vec::new(), 1);
        for roots in self.roots.chunk_by(|one, next| one.target == next.target) {
            let (Root { target, level: old, .. }, share) =
                (&roots[0], |nodes| nodes * roots.len() as u64 / all);
            if let Some(new) =
                self.tables.enlarge(*target, share(spent), share(expected), self.meter)?
            {
                shrinkage = shrinkage.max((new.size / old.size) as u64);
                changes.push((*target, new));
            }
        }
        for (target, level) in changes {
            let renew = |root: Root| {
                if root.target == target {
                    self.root(root.start, target, level.clone())
                } else {
                    Some(root)
                }
            };
            self.roots = self.roots.iter().cloned().filter_map(renew).collect();
        }
        Ok(shrinkage)
    }
}
