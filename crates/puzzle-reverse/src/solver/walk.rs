//! One thread's search for a solution of a given length: depth first, a batch of stacks at a time.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::slice;

use puzzle_base::{Meter, Simd};

use super::Root;
use super::batch::{Batch, Open};
use super::branch::Branch;
use super::expand::{AMPLE_SLACK, Expander, Rule};
use super::seen::Seen;
use crate::rows::{self, Rows, Side, Step};

const PAGE: usize = 4096;

/// A part of the search tree that nobody has explored: all that lies beyond `path`.
pub(super) struct Task {
    pub(super) path: Vec<Step>,
    /// The slack that is left at its end.
    pub(super) slack: usize,
    pub(super) pace: Pace,
}

/// Which wastes a search tries.
///
/// Most nodes lie beyond early wastes, while most solutions save some for the end. So a scout goes
/// first, who finds most solutions at a small part of the cost, and proves nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// Only those that split no run, and spread the slack evenly or come up to this many gaps early.
    Scout(usize),
    Thorough,
}

/// The stacks at one depth that are being explored.
pub(super) struct Level<R> {
    pub(super) stacks: Vec<R>,
    pub(super) taken: Batch,
    pub(super) open: Open,
}

pub(super) struct Walker<'a, R> {
    root: &'a Root<R>,
    /// One for each flip of the solution that is wanted, and one for the root.
    levels: Vec<Level<R>>,
    /// No level below this has an open branch.
    depth: usize,
    pace: Pace,
    expander: Box<Expander>,
}

impl<'a, R: Rows> Walker<'a, R> {
    pub(super) fn new(root: &'a Root<R>) -> Self {
        const { assert!(R::BATCH <= Branch::PARENTS) };
        Self {
            root,
            levels: Vec::new(),
            depth: 0,
            pace: Pace::Thorough,
            expander: Expander::new().into(),
        }
    }

    pub(super) fn begin(&mut self, task: &Task, length: usize, seen: &Seen<R>) {
        self.levels.resize_with(length + 1, || Level {
            stacks: Vec::new(),
            taken: Batch::of(Branch::default()),
            open: Open::default(),
        });
        self.levels[0].stacks = vec![self.root.rows.clone()];
        (self.depth, self.pace) = (0, task.pace);
        let branch = |step: &Step| Branch::new(0, step.side, step.count(), task.slack);
        let Some((last, earlier)) = task.path.split_last() else {
            // A flip of one leaves the root as it is.
            self.levels[0].taken = Batch::of(Branch::new(0, Side::Same, 1, task.slack));
            self.expand(seen, self.root.cpu);
            return;
        };
        for step in earlier {
            self.levels[self.depth].open.push(branch(step));
            self.descend();
            let (upper, lower) = self.levels.split_at_mut(self.depth);
            lower[0].stacks[0].flip_from(&upper[self.depth - 1].stacks[0], *step, self.root.cpu);
        }
        self.levels[self.depth].open.push(branch(last));
    }

    /// Searches until there is a solution, or the task is done, or about `nodes` are spent.
    pub(super) fn walk(
        &mut self,
        nodes: u64,
        seen: &Seen<R>,
        meter: &Meter<'_>,
    ) -> Option<Vec<usize>> {
        let (mut gauge, mut spent) = (meter.gauge(), 0);
        rows::accelerated(
            self.root.cpu,
            #[inline(always)]
            |cpu| loop {
                while self.levels[self.depth].open.is_empty() {
                    self.depth = self.depth.checked_sub(1)?;
                }
                self.descend();
                // No branch leaves more gaps than flips, so the last level holds sorted stacks.
                if self.depth + 1 == self.levels.len() {
                    return Some(rows::flips(&self.path_to(self.depth, 0)));
                }
                let work = self.expand(seen, cpu);
                spent += work;
                if gauge.spend(work).is_err() || spent >= nodes {
                    return None;
                }
            },
        )
    }

    pub(super) fn is_done(&self) -> bool {
        self.levels[..=self.depth].iter().all(|level| level.open.is_empty())
    }

    /// Gives up an open branch nearest to the root, unless those are the last that it has.
    pub(super) fn split(&mut self) -> Option<Task> {
        let mut depths = (0..=self.depth).filter(|&depth| !self.levels[depth].open.is_empty());
        let (depth, _) = (depths.next()?, depths.next()?);
        let branch = self.levels[depth].open.pop()?;
        let mut path = self.path_to(depth, branch.parent());
        path.push(branch.step());
        Some(Task { path, slack: branch.slack(), pace: self.pace })
    }

    fn path_to(&self, depth: usize, mut index: usize) -> Vec<Step> {
        let mut path = vec![Step::default(); depth];
        for (step, level) in path.iter_mut().zip(&self.levels[1..]).rev() {
            let branch = level.taken[index];
            (*step, index) = (branch.step(), branch.parent());
        }
        path
    }

    /// Takes a batch of open branches to the next level.
    #[inline(always)]
    fn descend(&mut self) {
        let (upper, lower) = self.levels.split_at_mut(self.depth + 1);
        let (above, level) = (&mut upper[self.depth], &mut lower[0]);
        above.open.take(R::BATCH, &mut level.taken);
        if level.stacks.len() < level.taken.len() {
            // Small rows get a whole batch at once, which costs less than growing twice.
            let room = (4 * level.taken.len()).max(PAGE / self.root.rows.bytes());
            level.stacks.resize(R::BATCH.min(room), self.root.rows.clone());
        }
        self.depth += 1;
    }

    #[inline(always)]
    fn expand(&mut self, seen: &Seen<R>, cpu: Simd) -> u64 {
        let rule = self.rule(seen, cpu);
        let (upper, lower) = self.levels.split_at_mut(self.depth);
        let above = upper.last().map_or(slice::from_ref(&self.root.rows), |level| &level.stacks);
        self.expander.expand(&rule, above, &mut lower[0])
    }

    #[inline(always)]
    fn rule<'s>(&self, seen: &'s Seen<R>, cpu: Simd) -> Rule<'s, R> {
        let (length, gaps) = (self.levels.len() - 1, self.root.gaps);
        let (least_slack, seen) = match self.pace {
            Pace::Thorough => (1, Some(seen)),
            Pace::Scout(leeway) => {
                // The gaps that are left may be at most `leeway` plus `gaps / shares` for each slack.
                let shares = length - gaps + 2;
                let ahead = (length - self.depth).saturating_sub(leeway);
                ((ahead * shares).div_ceil(gaps + shares).max(1), None)
            }
        };
        let (splits_runs, counts_islands) =
            (self.pace == Pace::Thorough, self.root.islands >= AMPLE_SLACK);
        Rule { size: self.root.size, cpu, least_slack, splits_runs, counts_islands, seen }
    }
}
