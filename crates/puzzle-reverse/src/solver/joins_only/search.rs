//! Shares the passes among threads, and lets them pause between rounds.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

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
const LEAF_GAPS: usize = 24;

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
    /// The search of `problem`, unless it has too many numbers, too few gaps or no subtree.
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
    /// in `best`. Gives whether it has proved that joins alone cannot sort the stack.
    pub(crate) fn advance(
        &mut self,
        best: &mut Vec<usize>,
        end: u64,
        meter: &Meter<'_>,
    ) -> Result<bool, Halt> {
        let end = end.min(meter.spent() + REPORT_NODES);
        let shortest = SpinMutex::new(&mut *best);
        let has_more = SpinMutex::<_>::new(Ok(true));
        let job = || {
            let idle = self.idle.lock().pop();
            let mut worker = idle.unwrap_or_else(|| Worker {
                to_leaves: DepthFirstSearch::new(*self.depths.end()),
                from_leaves: SuffixSearch::new(self.problem, self.kernel),
            });
            let own = self.work(&mut worker, &shortest, end, meter);
            self.idle.lock().push(worker);
            let mut all = has_more.lock();
            *all = all.and_then(|others| Ok(others & own?));
        };
        if self.is_shared {
            meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        if has_more.into_inner()? || best.len() == self.problem.gaps {
            return Ok(false);
        }
        let pass = self.pass.get_mut();
        self.is_shared = pass.nodes >= MIN_PARALLEL_NODES;
        let Some(next) = pass.next() else { return Ok(true) };
        (*pass, self.unstarted) = (next, Tasks::new(self.subtrees.len()));
        Ok(false)
    }

    /// One thread's part of [`Self::advance`]. Gives whether this pass may have more subtrees.
    fn work(
        &self,
        worker: &mut Worker<'a, P, K>,
        best: &SpinMutex<&mut Vec<usize>>,
        end: u64,
        meter: &Meter<'_>,
    ) -> Result<bool, Halt> {
        loop {
            let has_more = self.find_leaves(&mut worker.to_leaves, meter)?;
            while let Some(leaf) = worker.to_leaves.pop_leaf() {
                self.solve_leaf(&leaf, &mut worker.from_leaves, best, meter)?;
            }
            if !has_more || meter.spent() >= end || best.lock().len() == self.problem.gaps {
                return Ok(has_more);
            }
        }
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

    /// Replaces `best` if a shorter solution goes through `leaf`.
    fn solve_leaf(
        &self,
        leaf: &Node,
        search: &mut SuffixSearch<'a, P, K>,
        best: &SpinMutex<&mut Vec<usize>>,
        meter: &Meter<'_>,
    ) -> Result<(), Halt> {
        let path = self.tree.path_to(leaf, *self.depths.end());
        let joins: Vec<_> = path.map(|join| PairFlip::new(PairSide::First, join.count())).collect();
        let best_waste = best.lock().len() - self.problem.gaps;
        for slack in 0..best_waste.min(MAX_WASTE + 1) {
            if let Some(flips) = search.solve(&joins, slack, meter)? {
                let mut best = best.lock();
                if flips.len() < best.len() {
                    **best = flips;
                }
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use puzzle_base::{Budget, Rng};

    use super::*;
    use crate::simd::Portable;
    use crate::stack_pair::SmallStackPair;
    use crate::{Stack, Strategy};

    /// The solution of joins alone that this search finds by itself.
    fn joins_only_solution(stack: &Stack) -> Option<Vec<usize>> {
        let problem = Problem::<SmallStackPair<128>>::new(stack.unsorted());
        let mut search = JoinsOnlySearch::new(&problem, Portable)?;
        let mut best = Strategy::Algorithmic.solve(stack, Budget::new()).flips().to_vec();
        let meter = Meter::new(Budget::new());
        while best.len() > problem.gaps {
            if search.advance(&mut best, u64::MAX, &meter).unwrap() {
                return None;
            }
        }
        Some(best)
    }

    /// A random stack of `runs` runs, with numbers added to random ones until it has `size`.
    fn random_runs(runs: usize, size: usize, rng: &mut Rng) -> Stack {
        let mut lengths = alloc::vec![1; runs];
        let long_runs = 1 + rng.below(3);
        (runs..size).for_each(|_| lengths[rng.below(long_runs)] += 1);
        let order = Stack::random(runs, rng).unwrap();
        let numbers = order.numbers().iter().zip(lengths).flat_map(|(&run, length)| {
            (0..length).map(move |offset| 1000 * u32::from(run) + offset)
        });
        Stack::from_numbers(numbers).unwrap()
    }

    /// The stacks have too few gaps for [`Strategy::Optimal`] to use this search.
    #[test]
    fn it_agrees_with_the_exhaustive_search() {
        let (mut rng, mut solved) = (Rng::from_seed(1), 0);
        for index in 0..300 {
            let runs = 32 + index % 16;
            let stack = random_runs(runs, if index % 3 == 0 { MAX_SIZE } else { runs }, &mut rng);
            let distance = Strategy::Optimal.solve(&stack, Budget::new()).length();
            let found = joins_only_solution(&stack);
            assert_eq!(found.is_some(), distance == stack.gaps(), "{stack}");
            if let Some(flips) = found {
                assert!(stack.apply(&flips).unwrap().is_sorted(), "{stack}");
                solved += 1;
            }
        }
        assert!((50..250).contains(&solved), "both answers should be common: {solved}");
    }
}
