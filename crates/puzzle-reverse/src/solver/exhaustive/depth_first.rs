//! One thread's search for a solution of a given length: depth first, a batch of nodes at a time.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::slice;

use puzzle_base::Meter;

use super::batch::Batch;
use super::expander::{Expander, Level, MIN_SLACK_TO_PRUNE, Pruning};
use super::open_list::OpenList;
use super::packed_node::{MAX_BATCH, PackedNode};
use super::transposition_table::TranspositionTable;
use crate::simd::Kernel;
use crate::solver::problem::Problem;
use crate::stack_pair::{PairFlip, PairSide, StackPair, to_stack_flips};

const PAGE_BYTES: usize = 4096;

/// The part of the search tree that lies beyond `path`.
pub(super) struct Subtree {
    pub(super) path: Vec<PairFlip>,
    /// The slack that is left at the end of the path.
    pub(super) slack: usize,
    pub(super) coverage: Coverage,
}

/// Which wasted flips a search tries.
///
/// Most nodes lie beyond flips that spend the slack early, while most solutions keep some for the
/// end. So partial searches run first. They find most solutions at a small part of the cost, and
/// prove nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    /// Only those that split no run, and that come at most `leeway` gaps earlier than if they were
    /// spread evenly over the solution.
    Partial {
        leeway: usize,
    },
    Complete,
}

pub(super) struct DepthFirstSearch<'a, P, K> {
    problem: &'a Problem<P>,
    /// One for the root, and one for each flip of the solution that is wanted.
    levels: Vec<Level<P>>,
    /// No level deeper than this has an open node.
    depth: usize,
    coverage: Coverage,
    expander: Box<Expander>,
    kernel: K,
}

impl<'a, P: StackPair, K: Kernel> DepthFirstSearch<'a, P, K> {
    pub(super) fn new(problem: &'a Problem<P>, kernel: K) -> Self {
        const { assert!(P::BATCH <= MAX_BATCH) };
        Self {
            problem,
            levels: Vec::new(),
            depth: 0,
            coverage: Coverage::Complete,
            expander: Expander::new().into(),
            kernel,
        }
    }

    /// Prepares to search `subtree` for a solution of `length` flips.
    pub(super) fn start(
        &mut self,
        subtree: &Subtree,
        length: usize,
        table: &TranspositionTable<P>,
    ) {
        // A search that found a solution has left open nodes.
        self.levels.iter_mut().for_each(|level| level.children.clear());
        self.levels.resize_with(length + 1, || Level {
            pairs: Vec::new(),
            batch: Batch::of(PackedNode::default()),
            children: OpenList::default(),
        });
        self.levels[0].pairs = vec![self.problem.pair.clone()];
        (self.depth, self.coverage) = (0, subtree.coverage);
        let node = |flip: &PairFlip| PackedNode::new(0, flip.side, flip.count(), subtree.slack);
        let Some((last, earlier)) = subtree.path.split_last() else {
            // A flip of one leaves the root as it is.
            self.levels[0].batch = Batch::of(node(&PairFlip::new(PairSide::First, 1)));
            self.expand(table);
            return;
        };
        for flip in earlier {
            self.levels[self.depth].children.push(node(flip));
            self.descend();
            let (upper, lower) = self.levels.split_at_mut(self.depth);
            lower[0].pairs[0].flip_from(&upper[self.depth - 1].pairs[0], *flip, self.kernel);
        }
        self.levels[self.depth].children.push(node(last));
    }

    /// Searches until there is a solution, or the subtree is done, or about `nodes` are spent.
    pub(super) fn run(
        &mut self,
        nodes: u64,
        table: &TranspositionTable<P>,
        meter: &Meter<'_>,
    ) -> Option<Vec<usize>> {
        let (mut gauge, mut spent) = (meter.gauge(), 0);
        self.kernel.enter(
            #[inline(always)]
            || loop {
                while self.levels[self.depth].children.is_empty() {
                    self.depth = self.depth.checked_sub(1)?;
                }
                self.descend();
                // No node has more gaps than flips left, so those of the last level are sorted.
                if self.depth + 1 == self.levels.len() {
                    return Some(to_stack_flips(&self.path_to(self.depth, 0)));
                }
                let work = self.expand(table);
                spent += work;
                if gauge.spend(work).is_err() || spent >= nodes {
                    return None;
                }
            },
        )
    }

    pub(super) fn is_done(&self) -> bool {
        self.levels[..=self.depth].iter().all(|level| level.children.is_empty())
    }

    /// Hands over an open node that is nearest to the root, unless no deeper level has any.
    pub(super) fn split(&mut self) -> Option<Subtree> {
        let mut depths = (0..=self.depth).filter(|&depth| !self.levels[depth].children.is_empty());
        let (depth, _) = (depths.next()?, depths.next()?);
        let node = self.levels[depth].children.pop()?;
        let mut path = self.path_to(depth, node.parent());
        path.push(node.flip());
        Some(Subtree { path, slack: node.slack(), coverage: self.coverage })
    }

    /// The flips from the root to the node at `index` of the batch at `depth`.
    fn path_to(&self, depth: usize, mut index: usize) -> Vec<PairFlip> {
        let mut path = vec![PairFlip::default(); depth];
        for (flip, level) in path.iter_mut().zip(&self.levels[1..]).rev() {
            let node = level.batch[index];
            (*flip, index) = (node.flip(), node.parent());
        }
        path
    }

    /// Makes the last open children of this level the batch of the next, and moves there.
    #[inline(always)]
    fn descend(&mut self) {
        let (upper, lower) = self.levels.split_at_mut(self.depth + 1);
        let (above, level) = (&mut upper[self.depth], &mut lower[0]);
        above.children.pop_batch(P::BATCH, &mut level.batch);
        if level.pairs.len() < level.batch.len() {
            // Small pairs get room for a whole batch at once, which costs less than growing twice.
            let room = (4 * level.batch.len()).max(PAGE_BYTES / self.problem.pair.bytes());
            level.pairs.resize(P::BATCH.min(room), self.problem.pair.clone());
        }
        self.depth += 1;
    }

    #[inline(always)]
    fn expand(&mut self, table: &TranspositionTable<P>) -> u64 {
        let pruning = self.pruning(table);
        let (upper, lower) = self.levels.split_at_mut(self.depth);
        let above = upper.last().map_or(slice::from_ref(&self.problem.pair), |level| &level.pairs);
        self.expander.expand(&pruning, above, &mut lower[0], self.kernel)
    }

    #[inline(always)]
    fn pruning<'t>(&self, table: &'t TranspositionTable<P>) -> Pruning<'t, P> {
        let (length, gaps) = (self.levels.len() - 1, self.problem.gaps);
        let (min_slack_to_waste, table) = match self.coverage {
            Coverage::Complete => (1, Some(table)),
            Coverage::Partial { leeway } => {
                // The gaps left are at most `leeway`, plus `gaps / parts` for each unit of slack.
                let parts = length - gaps + 2;
                let flips_left = (length - self.depth).saturating_sub(leeway);
                ((flips_left * parts).div_ceil(gaps + parts).max(1), None)
            }
        };
        Pruning {
            size: self.problem.size,
            min_slack_to_waste,
            splits_runs: self.coverage == Coverage::Complete,
            counts_components: self.problem.isolated_components >= MIN_SLACK_TO_PRUNE,
            table,
        }
    }
}
