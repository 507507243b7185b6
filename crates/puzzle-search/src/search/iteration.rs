//! One iteration of iterative deepening: the solutions whose costs are in one range.

use alloc::vec;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use puzzle_base::{Halt, Meter, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::batched_search::BatchedSearch;
use super::best_solutions::BestSolutions;
use super::plain_search::PlainSearch;
use super::problem::Problem;
use super::query::{Query, Solution};
use crate::model::{Permutation, Transition};
use crate::tables::{Level, MAX_TABLES, Position};

/// A long iteration is split into at least this many tasks for each thread.
const TASKS_PER_THREAD: usize = 64;

/// A start and a target, which are searched together.
#[derive(Clone)]
pub(super) struct Root {
    pub(super) start: usize,
    pub(super) target: usize,
    pub(super) level: Level,
    /// Those of the start in the tables of `level`.
    pub(super) positions: [Position; MAX_TABLES],
    /// No solution from here costs less.
    pub(super) bound: u32,
}

pub(super) struct Iteration<'a> {
    pub(super) problem: &'a Problem,
    pub(super) starts: &'a [Permutation],
    pub(super) query: &'a Query<'a>,
    pub(super) first_moves: &'a [Transition],
    pub(super) best: &'a SpinMutex<BestSolutions>,
    /// Every solution that costs less than this is known.
    pub(super) floor: u32,
    /// No solution at all costs less than `floor`.
    pub(super) is_first: bool,
    /// The greatest cost to look for. It falls as solutions are found.
    pub(super) limit: AtomicU32,
    /// There are enough solutions, and only earlier moves can still beat the last of them.
    pub(super) has_cutoff: AtomicBool,
}

impl Iteration<'_> {
    /// Searches on this thread alone. `path` is a buffer.
    pub(super) fn run(
        &self,
        roots: &[Root],
        is_short: bool,
        path: &mut Vec<usize>,
        meter: &Meter,
    ) -> Result<(), Halt> {
        let mut roots = roots.iter().filter(|root| root.bound <= self.limit());
        if is_short && self.limit() <= PlainSearch::MAX_DEPTH * self.problem.moves.cheapest() {
            let mut search = PlainSearch { iteration: self, gauge: meter.gauge(), path };
            roots.try_for_each(|root| search.run(root))
        } else {
            let (mut search, mut gauge) = (BatchedSearch::default(), meter.gauge());
            roots.try_for_each(|root| search.run(self, root, &[], &mut gauge))
        }
    }

    /// Searches on all threads, and reports progress. It gives up, with `false`, as soon as
    /// `should_restart` says so.
    pub(super) fn run_in_tasks(
        &self,
        roots: &[Root],
        meter: &Meter,
        should_restart: &(dyn Fn() -> bool + Sync),
    ) -> Result<bool, Halt> {
        let prefixes = self.prefixes(TASKS_PER_THREAD * meter.budget().threads());
        let tasks = Tasks::new(prefixes.len() * roots.len());
        let outcome = SpinMutex::<_>::new(Ok(true));
        meter.budget().on_each_thread(&|| {
            let (mut search, mut gauge) = (BatchedSearch::default(), meter.gauge());
            while let Some(task) = tasks.take() {
                let (prefix, root) = (&prefixes[task / roots.len()], &roots[task % roots.len()]);
                let done = search.run(self, root, prefix, &mut gauge).map(|()| !should_restart());
                if done != Ok(true) {
                    *outcome.lock() = done;
                    return;
                }
                self.report(meter);
            }
        });
        outcome.into_inner()
    }

    /// At least `count` openings, if there are so many. They are in order, and leave out none.
    fn prefixes(&self, count: usize) -> Vec<Vec<Transition>> {
        const MAX_LENGTH: usize = 8;
        let mut prefixes: Vec<_> = self.first_moves.iter().map(|&first| vec![first]).collect();
        for _ in 1..MAX_LENGTH {
            if prefixes.len() >= count {
                break;
            }
            let longer = |prefix: Vec<Transition>| match self
                .problem
                .automaton
                .transitions(prefix[prefix.len() - 1].state)
            {
                [] => vec![prefix],
                steps => steps.iter().map(|&step| [&prefix[..], &[step]].concat()).collect(),
            };
            prefixes = prefixes.into_iter().flat_map(longer).collect();
        }
        prefixes
    }

    fn report(&self, meter: &Meter) {
        // A listener expects lengths, so costs are given in cheapest moves.
        let in_moves = |cost| cost / self.problem.moves.cheapest();
        let best = self.best.lock().first().map(|best| best.cost as u32);
        let lower_bound = best.map_or(self.floor, |best| best.min(self.floor));
        meter.budget().report(Progress::search(
            meter.spent(),
            best.map(in_moves),
            in_moves(lower_bound),
        ));
    }

    pub(super) fn limit(&self) -> u32 {
        self.limit.load(Relaxed)
    }

    pub(super) fn has_cutoff(&self) -> bool {
        self.has_cutoff.load(Relaxed)
    }

    /// Whether all that start with `path` come after the last solution that is wanted.
    pub(super) fn is_cut_off(&self, path: &[usize]) -> bool {
        self.best.lock().last_if_full().is_some_and(|last| *path > *last.moves)
    }

    /// Whether all that come after `path`, and do not start with it, do.
    pub(super) fn is_past_cutoff(&self, path: &[usize]) -> bool {
        let best = self.best.lock();
        best.last_if_full()
            .is_some_and(|last| *path >= last.moves[..path.len().min(last.moves.len())])
    }

    /// Whether `moves`, which the tables take for a solution, meet the goal. If so, and they are
    /// among the best, they are kept.
    pub(super) fn offer(&self, root: &Root, moves: &[usize], cost: u32) -> bool {
        let (problem, start) = (self.problem, &self.starts[root.start]);
        if (self.is_first && cost < self.floor)
            || !problem.is_met_after(start, &moves.iter().copied())
        {
            return false;
        }
        let is_cheapest = self.is_first && cost == self.floor;
        if (self.floor..=self.limit()).contains(&cost)
            && (is_cheapest || !problem.has_needless_move(start, moves))
            && (self.query.accept)(root.start, moves)
        {
            self.keep(root, moves, cost);
        }
        true
    }

    fn keep(&self, root: &Root, moves: &[usize], cost: u32) {
        let mut best = self.best.lock();
        best.insert(Solution { start: root.start, moves: moves.to_vec(), cost: cost.into() });
        if let Some(limit) = best.cost_limit() {
            self.limit.fetch_min(limit as u32, Relaxed);
            self.has_cutoff
                .store(limit <= self.floor.into() && best.last_if_full().is_some(), Relaxed);
        }
    }
}
