//! Iterative deepening, which finds the cheapest solutions and gets larger tables as it needs them.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::batched_search::BatchedSearch;
use super::best_solutions::BestSolutions;
use super::iteration::{Iteration, Root};
use super::problem::Problem;
use super::query::{Ending, Found, Query, Solution};
use crate::group::{Chains, Reach};
use crate::model::{Automaton, Permutation};
use crate::tables::Level;

/// An iteration that is expected to take fewer nodes uses one thread and reports no progress.
const LONG_ITERATION: u64 = 200_000;
/// With no other limit, the search ends at the cost of this many of the dearest move.
const MAX_LENGTH: u32 = 1000;

pub(super) struct Deepening<'a> {
    problem: &'a Problem,
    starts: &'a [Permutation],
    query: &'a Query<'a>,
    meter: &'a Meter<'a>,
    roots: Vec<Root>,
    best: SpinMutex<BestSolutions>,
    /// Every solution that costs less than this is known.
    floor: u32,
    is_reach_checked: bool,
}

impl<'a> Deepening<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        starts: &'a [Permutation],
        query: &'a Query<'a>,
        meter: &'a Meter<'a>,
    ) -> Self {
        let best = SpinMutex::new(BestSolutions::new(query));
        Self {
            problem,
            starts,
            query,
            meter,
            roots: Vec::new(),
            best,
            floor: 0,
            is_reach_checked: false,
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
        let solutions = self.best.into_inner().into_vec();
        let lower_bound = solutions.first().map_or(u64::MAX, |it| it.cost).min(self.floor.into());
        Found { solutions, lower_bound, ending }
    }

    fn add_roots(&mut self) -> Result<(), Halt> {
        let Problem { moves, targets, .. } = self.problem;
        for (target, levels) in targets.iter().enumerate() {
            for (start, state) in self.starts.iter().enumerate() {
                if levels.target.patterns_in_range(moves.layout(), state).next().is_some() {
                    // A search that must repeat exactly cannot start from what others have built.
                    let built = levels.largest().filter(|_| !self.meter.budget().is_repeatable());
                    let level = built.map_or_else(|| levels.smallest(moves, self.meter), Ok)?;
                    self.roots.extend(self.root(start, target, level));
                }
            }
        }
        Ok(())
    }

    fn root(&self, start: usize, target: usize, level: Level) -> Option<Root> {
        let positions = level.pruning.locate(self.problem.moves.layout(), &self.starts[start])?;
        Some(Root { start, target, bound: level.pruning.bound(&positions), level, positions })
    }

    fn deepen(&mut self, patience: u64) -> Result<(), Halt> {
        let (problem, query, meter) = (self.problem, self.query, self.meter);
        let (moves, divisor) = (&problem.moves, problem.moves.cost_divisor());
        let max_cost = query.max_cost.unwrap_or(MAX_LENGTH * moves.dearest()).min(u32::MAX / 4);
        let mut first_moves = problem.automaton.transitions(Automaton::START).to_vec();
        first_moves.retain(|step| !query.not_first.contains(&step.index.into()));
        // The range of costs in one iteration. It widens while that gains too few nodes.
        let half_of = |cost: u32| (cost / divisor / 2).max(1) * divisor;
        let (mut width, widest) = (half_of(moves.cheapest()), half_of(moves.dearest()));
        let (mut search, mut latest, mut expected) = (BatchedSearch::new(), 0, 0);
        loop {
            let is_first = self.best.get_mut().first().is_none();
            if is_first && meter.spent() + expected >= Chains::nodes_to_check(moves) {
                self.drop_unreachable_roots()?;
            }
            let Some(bound) = self.roots.iter().map(|root| root.bound).min() else { return Ok(()) };
            self.floor = self.floor.max(bound);
            if self.floor > max_cost {
                return Ok(());
            } else if is_first && meter.spent() + expected > patience {
                return Err(Halt::OutOfBudget);
            }
            let shrinkage = self.enlarge_tables(latest, expected)?;
            (latest, expected) = (latest / shrinkage, expected / shrinkage);

            let (floor, spent) = (self.floor, meter.spent());
            let limit = (floor + width - divisor).min(max_cost);
            let iteration = Iteration {
                problem,
                starts: self.starts,
                query,
                first_moves: &first_moves,
                best: &self.best,
                floor,
                is_first,
                limit: limit.into(),
                has_cutoff: false.into(),
            };
            if expected < LONG_ITERATION {
                iteration.run(&self.roots, &mut search, meter)?;
            } else if !iteration.run_in_tasks(&self.roots, meter, &|| self.has_larger_tables())? {
                continue;
            }
            self.floor = limit / divisor * divisor + divisor;

            let nodes = meter.spent() - spent;
            if nodes < 2 * latest.max(moves.len() as u64) {
                width = widest.min(2 * width);
            }
            expected = nodes * (nodes / latest.max(1)).clamp(2, moves.len().max(2) as u64);
            latest = nodes;
            if self.best.get_mut().cost_limit().is_some() || self.floor > max_cost {
                self.count_nodes(latest);
                return Ok(());
            }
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

    /// Tells each target its share of `nodes`.
    fn count_nodes(&self, nodes: u64) {
        for roots in self.roots.chunk_by(|one, next| one.target == next.target) {
            self.problem.targets[roots[0].target].add_nodes(self.share(nodes, roots));
        }
    }

    fn share(&self, nodes: u64, roots: &[Root]) -> u64 {
        nodes * roots.len() as u64 / self.roots.len() as u64
    }

    /// Gives the roots the tables that repay their build, now that `latest` nodes are spent and
    /// `expected` are to come. The result is the factor by which that shortens the search.
    fn enlarge_tables(&mut self, latest: u64, expected: u64) -> Result<u64, Halt> {
        let Problem { moves, targets, .. } = self.problem;
        let budget = self.meter.budget();
        let (mut changes, mut shrinkage) = (Vec::new(), 1);
        for roots in self.roots.chunk_by(|one, next| one.target == next.target) {
            let (levels, old) = (&targets[roots[0].target], &roots[0].level);
            // Earlier searches promise later ones. But a build for their sake could take all the
            // time of this one, or change its result.
            let past = levels.add_nodes(self.share(latest, roots));
            let past = if budget.is_repeatable() || budget.is_timed() { 0 } else { past };
            if let Some(new) =
                levels.better_for(old, past + self.share(expected, roots), moves, self.meter)?
            {
                shrinkage = shrinkage.max((new.size / old.size) as u64);
                changes.push((roots[0].target, new));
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
