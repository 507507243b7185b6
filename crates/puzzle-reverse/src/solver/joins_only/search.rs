//! Shares the passes among threads, and lets them pause between rounds.

use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::sync::atomic::{AtomicBool, Ordering};

use puzzle_base::{Halt, Meter, Tasks};
use spin::mutex::SpinMutex;

use super::depth_first::DepthFirstSearch;
use super::node::{MAX_SIZE, Node};
use super::pass::Pass;
use super::tree::Tree;
use crate::simd::Kernel;
use crate::solver::exhaustive::SuffixSearch;
use crate::solver::problem::Problem;
use crate::solver::resources::{MIN_PARALLEL_NODES, REPORT_NODES};
use crate::stack_pair::{PairFlip, PairSide, StackPair};

/// The gaps of a leaf, which the exhaustive search takes over.
const LEAF_GAPS: usize = 26;

/// The most flips that a solution may waste after a leaf.
const MAX_WASTE: usize = 1;

/// The most subtrees that the tree is split into.
const MAX_SUBTREES: usize = 2048;

/// The nodes after which a thread finishes all that it has begun, in batches that are not full.
const SLICE_NODES: u64 = 1 << 18;

pub(crate) struct JoinsOnlySearch<'a, P: StackPair, K> {
    problem: &'a Problem<P>,
    tree: Tree,
    /// The roots of the subtrees, with the fewest long runs first.
    subtrees: Vec<Node>,
    /// The depths from those roots to the leaves.
    depths: RangeInclusive<usize>,
    /// The subtrees that this pass has yet to begin.
    unstarted: Tasks,
    pass: SpinMutex<Pass>,
    /// Whether the last pass was long enough to be worth several threads.
    is_shared: bool,
    /// Workers that no thread has, and whose memory can be used again.
    idle: SpinMutex<Vec<Worker<'a, P, K>>>,
    kernel: K,
}

struct Worker<'a, P: StackPair, K> {
    to_leaves: DepthFirstSearch,
    from_leaves: SuffixSearch<'a, P, K>,
}

impl<'a, P: StackPair, K: Kernel> JoinsOnlySearch<'a, P, K> {
    /// The search of `problem`, unless it has too many numbers, too few gaps or no use for one.
    pub(crate) fn new(problem: &'a Problem<P>, kernel: K) -> Option<Self> {
        if problem.size > MAX_SIZE {
            return None;
        }
        let leaf_depth = problem.gaps.checked_sub(LEAF_GAPS)?;
        let tree = Tree::new(&problem.pair, problem.size, LEAF_GAPS);
        let (depth, mut subtrees) = tree.top(MAX_SUBTREES, leaf_depth);
        subtrees.sort_by_key(|node| node.long_runs);
        Some(Self {
            problem,
            tree,
            depths: depth..=leaf_depth,
            unstarted: Tasks::new(subtrees.len()),
            pass: SpinMutex::new(Pass::reaching(subtrees.first()?.long_runs, depth)),
            subtrees,
            is_shared: false,
            idle: SpinMutex::default(),
            kernel,
        })
    }

    /// Continues the search until the meter has counted about `end`, and puts any shorter solution
    /// in `best`. Gives whether there is more to search.
    pub(crate) fn advance(
        &mut self,
        best: &mut Vec<usize>,
        end: u64,
        meter: &Meter<'_>,
    ) -> Result<bool, Halt> {
        let start = meter.spent();
        let end = end.min(start + REPORT_NODES);
        let (best, is_pass_over) = (SpinMutex::new(best), AtomicBool::new(false));
        let job = || {
            let idle = self.idle.lock().pop();
            let mut worker = idle.unwrap_or_else(|| Worker {
                to_leaves: DepthFirstSearch::new(*self.depths.end()),
                from_leaves: SuffixSearch::new(self.problem, self.kernel),
            });
            while let Ok(has_more) = self.find_leaves(&mut worker.to_leaves, meter)
                && self.solve_leaves(&mut worker, &best, meter).is_ok()
            {
                is_pass_over.fetch_or(!has_more, Ordering::Relaxed);
                if !has_more || meter.spent() >= end || best.lock().len() == self.problem.gaps {
                    break;
                }
            }
            self.idle.lock().push(worker);
        };
        if self.is_shared && end.saturating_sub(start) >= MIN_PARALLEL_NODES {
            meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        meter.check()?;
        if is_pass_over.into_inner() {
            let pass = self.pass.get_mut();
            self.is_shared = pass.nodes >= MIN_PARALLEL_NODES;
            let Some(next) = pass.next() else { return Ok(false) };
            (*pass, self.unstarted) = (next, Tasks::new(self.subtrees.len()));
        }
        Ok(true)
    }

    /// Searches subtrees for about [`SLICE_NODES`]. Gives whether this pass may have more of them.
    fn find_leaves(&self, search: &mut DepthFirstSearch, meter: &Meter<'_>) -> Result<bool, Halt> {
        let (mut slice, mut gauge) = (self.pass.lock().uncounted(), meter.gauge());
        let mut expand_from = |search: &mut DepthFirstSearch, depth, slice: &mut Pass| {
            self.kernel.enter(
                #[inline(always)]
                || search.expand_from(depth, &self.tree, slice, &mut gauge),
            )
        };
        while slice.nodes < SLICE_NODES
            && let Some(index) = self.unstarted.take()
        {
            search.push(self.subtrees[index], *self.depths.start());
            expand_from(search, *self.depths.start(), &mut slice)?;
        }
        let has_more = slice.nodes >= SLICE_NODES;
        for depth in self.depths.clone() {
            expand_from(search, depth, &mut slice)?;
        }
        let mut pass = self.pass.lock();
        pass.nodes += slice.nodes;
        pass.cut_off += slice.cut_off;
        Ok(has_more)
    }

    /// Tries to complete a solution shorter than `best` from each leaf that `worker` has found.
    fn solve_leaves(
        &self,
        worker: &mut Worker<'a, P, K>,
        best: &SpinMutex<&mut Vec<usize>>,
        meter: &Meter<'_>,
    ) -> Result<(), Halt> {
        while let Some(leaf) = worker.to_leaves.pop_leaf() {
            let path = self.tree.path_to(&leaf, *self.depths.end());
            let joins: Vec<_> =
                path.map(|join| PairFlip::new(PairSide::First, join.count())).collect();
            let waste = best.lock().len() - self.problem.gaps;
            let mut slacks = (0..=MAX_WASTE).take(waste);
            if let Some(flips) =
                slacks.find_map(|slack| worker.from_leaves.solve(&joins, slack, meter))
            {
                let mut best = best.lock();
                if flips.len() < best.len() {
                    **best = flips;
                }
            }
            meter.check()?;
        }
        Ok(())
    }
}
