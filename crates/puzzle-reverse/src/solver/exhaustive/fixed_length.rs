//! Shares the search for one length among threads, and lets it pause between rounds.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::depth_first::{Coverage, DepthFirstSearch, Subtree};
use super::transposition_table::TranspositionTable;
use crate::simd::Kernel;
use crate::solver::problem::Problem;
use crate::solver::resources::{MIN_PARALLEL_NODES, REPORT_NODES};
use crate::stack_pair::StackPair;

/// The nodes that a thread searches before it checks whether other threads need work.
const SLICE_NODES: u64 = 1 << 14;

/// The `leeway` of each partial search, in the order in which they run.
const PARTIAL_LEEWAYS: [usize; 2] = [1, 6];

/// What is known of the length that is being searched.
pub(crate) enum ProofStatus {
    Undecided,
    Solved(Vec<usize>),
    /// No solution has this length.
    Refuted,
}

/// Decides whether a solution of one length exists.
pub(crate) struct FixedLengthSearch<'a, P: StackPair, K> {
    problem: &'a Problem<P>,
    /// No solution is shorter, which the pruning relies on.
    length: usize,
    unstarted: SpinMutex<Vec<Subtree>>,
    /// Searches that are part of the way through a subtree.
    paused: SpinMutex<Vec<DepthFirstSearch<'a, P, K>>>,
    /// Searches that have finished, and whose memory can be used again.
    idle: SpinMutex<Vec<DepthFirstSearch<'a, P, K>>>,
    table: TranspositionTable<P>,
    kernel: K,
}

impl<'a, P: StackPair, K: Kernel> FixedLengthSearch<'a, P, K> {
    pub(crate) fn new(problem: &'a Problem<P>, length: usize, kernel: K) -> Self {
        let unstarted = SpinMutex::new(whole_trees(length - problem.gaps));
        let [paused, idle] = [(); 2].map(|()| SpinMutex::default());
        Self { problem, length, unstarted, paused, idle, table: TranspositionTable::new(), kernel }
    }

    /// Starts on a greater length, once this one is refuted.
    pub(crate) fn restart(&mut self, length: usize) {
        self.length = length;
        self.paused.get_mut().clear();
        *self.unstarted.get_mut() = whole_trees(length - self.problem.gaps);
    }

    /// Continues the search, at most until the meter has counted about `end`.
    pub(crate) fn advance(&mut self, end: u64, meter: &Meter<'_>) -> Result<ProofStatus, Halt> {
        let start = meter.spent();
        let end = end.min(start + REPORT_NODES);
        let threads = meter.budget().threads();
        let spare_subtrees = if end - start < MIN_PARALLEL_NODES { 0 } else { 4 * (threads - 1) };
        let is_shared = spare_subtrees > 0 && self.unfinished() > 1;
        // A single subtree cannot be shared, so one thread searches it briefly and splits it.
        let end = if is_shared || spare_subtrees == 0 { end } else { start + SLICE_NODES };
        let (solution, is_over) = (SpinMutex::<_>::new(None), AtomicBool::new(false));
        let job = || {
            while !is_over.load(Ordering::Relaxed)
                && let Some(mut search) = self.next_search()
            {
                let nodes = end.saturating_sub(meter.spent()).min(SLICE_NODES);
                let found = search.run(nodes, &self.table, meter);
                self.put_back(search, spare_subtrees);
                if found.is_some() {
                    *solution.lock() = found;
                    break;
                }
                if meter.spent() >= end || meter.check().is_err() {
                    break;
                }
            }
            // A thread with no work ends this call for all, rather than spin until there is some.
            is_over.store(true, Ordering::Relaxed);
        };
        if is_shared {
            meter.budget().on_each_thread(&job);
        } else {
            job();
        }
        match solution.into_inner() {
            Some(flips) => Ok(ProofStatus::Solved(flips)),
            None if self.unfinished() == 0 => Ok(ProofStatus::Refuted),
            None => meter.check().map(|()| ProofStatus::Undecided),
        }
    }

    /// How many subtrees are left.
    fn unfinished(&self) -> usize {
        self.unstarted.lock().len() + self.paused.lock().len()
    }

    fn next_search(&self) -> Option<DepthFirstSearch<'a, P, K>> {
        let paused = self.paused.lock().pop();
        paused.or_else(|| {
            let subtree = self.unstarted.lock().pop()?;
            let idle = self.idle.lock().pop();
            let mut search =
                idle.unwrap_or_else(|| DepthFirstSearch::new(self.problem, self.kernel));
            search.start(&subtree, self.length, &self.table);
            Some(search)
        })
    }

    /// Stores `search`, after splitting it until there are `spare_subtrees` for other threads.
    fn put_back(&self, mut search: DepthFirstSearch<'a, P, K>, spare_subtrees: usize) {
        let mut unstarted = self.unstarted.lock();
        let wanted = spare_subtrees.saturating_sub(unstarted.len());
        unstarted.extend(core::iter::from_fn(|| search.split()).take(wanted));
        drop(unstarted);
        let list = if search.is_done() { &self.idle } else { &self.paused };
        list.lock().push(search);
    }
}

/// The whole tree once for each coverage. The list is popped, so the partial searches come last.
fn whole_trees(slack: usize) -> Vec<Subtree> {
    let leeways = PARTIAL_LEEWAYS.into_iter().rev().filter(|_| slack > 0);
    let partial = leeways.map(|leeway| Coverage::Partial { leeway });
    let tree = |coverage| Subtree { path: Vec::new(), slack, coverage };
    core::iter::once(Coverage::Complete).chain(partial).map(tree).collect()
}
