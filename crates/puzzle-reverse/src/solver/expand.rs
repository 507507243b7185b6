//! The branches from a batch of stacks.
//!
//! *Slack* is the waste that a stack can still afford. With none, only joins will do, and that is
//! where most nodes are. Each pass over the batch is short and has next to no branches, so that the
//! CPU works on several stacks at once.

use core::hint::select_unpredictable;

use puzzle_base::Simd;

use super::batch::{Batch, Each, Open, padded};
use super::bound::Runs;
use super::branch::Branch;
use super::joins::Joins;
use super::seen::Seen;
use super::walk::Level;
use super::wastes::{self, Wastes};
use crate::layout::Layout;
use crate::rows::{Rows, Side};

/// With less slack than this, a stack is searched sooner than it is looked up or its islands found.
pub(super) const AMPLE_SLACK: usize = 3;

/// How to search one batch.
pub(super) struct Rule<'a, R: Rows> {
    pub(super) size: usize,
    pub(super) cpu: Simd,
    /// A stack with less slack than this only joins. It is at least 1.
    pub(super) least_slack: usize,
    pub(super) splits_runs: bool,
    /// Whether the root has so many islands that they are worth counting again.
    pub(super) counts_islands: bool,
    /// Only a search that tries every waste may note a stack as seen.
    pub(super) seen: Option<&'a Seen<R>>,
}

/// Scratch space for one batch.
pub(super) struct Expander {
    joins: Joins,
    /// The stacks that may waste.
    listed: Each<u8>,
    wastes: Wastes,
    runs: Runs,
}

impl Expander {
    pub(super) fn new() -> Self {
        Self { joins: Joins::new(), listed: [0; _], wastes: Wastes::new(), runs: Runs::default() }
    }

    /// Makes the stacks of a level from those `above`, and opens their branches, joins last.
    /// Gives the nodes spent.
    #[inline(always)]
    pub(super) fn expand<R: Rows>(
        &mut self,
        rule: &Rule<'_, R>,
        above: &[R],
        Level { stacks, taken, open }: &mut Level<R>,
    ) -> u64 {
        self.joins.find(above, taken, stacks, rule.cpu);
        let mut nodes = taken.len() as u64 * stacks[0].nodes_per_flip();
        let most_slack = taken.most_slack();
        if most_slack >= rule.least_slack {
            if most_slack >= AMPLE_SLACK
                && let Some(seen) = rule.seen
            {
                nodes += self.sift(rule, seen, stacks, taken);
            }
            let listed = self.list(rule.least_slack, taken);
            self.open_wastes(rule, stacks, taken, listed, open);
            nodes += listed as u64 * R::nodes_per_survey(rule.size);
        }
        self.joins.append_to::<R>(open, taken.len(), rule.cpu);
        nodes
    }

    /// Drops the stacks that have too many islands or were seen before. Gives the nodes spent.
    fn sift<R: Rows>(
        &mut self,
        rule: &Rule<'_, R>,
        seen: &Seen<R>,
        stacks: &[R],
        taken: &mut Batch,
    ) -> u64 {
        let mut nodes = 0;
        for (parent, branch) in taken.padded.iter_mut().enumerate() {
            if branch.slack() >= AMPLE_SLACK {
                let (rows, slack) = (&stacks[parent], branch.slack());
                let row = rows.side(Side::Same);
                nodes += rule.size as u64;
                let mut islands = || {
                    self.runs.survey(row, rule.size);
                    self.runs.islands(row)
                };
                if rule.counts_islands && islands() > slack || !seen.insert(rows, slack as u16) {
                    *branch = branch.wasting(slack as u32);
                    self.joins.drop_all(parent);
                }
            }
        }
        nodes
    }

    /// Lists the stacks that may waste, and counts them.
    #[inline(always)]
    fn list(&mut self, least_slack: usize, taken: &Batch) -> usize {
        let mut listed = 0;
        for parent in padded(taken.len()) {
            self.listed[listed % Branch::PARENTS] = parent as u8;
            listed += usize::from(taken.padded[parent].has_slack(least_slack));
        }
        listed
    }

    /// Opens the flips that waste, and drops the joins that have no hope.
    #[inline(always)]
    fn open_wastes<R: Rows>(
        &mut self,
        rule: &Rule<'_, R>,
        stacks: &[R],
        taken: &Batch,
        listed: usize,
        open: &mut Open,
    ) {
        let parents =
            self.listed[..listed].iter().map(|&parent| usize::from(parent) % Branch::PARENTS);
        // To take the last flip back would be no shortest solution.
        let barred = |stem: Branch, parent: usize| {
            let last = taken.padded[parent].step().count() as u32;
            stem.flipping(select_unpredictable(stem.step().side == Side::Same, last, 0))
        };

        if R::has_masks(rule.cpu) {
            for (index, parent) in (0..Branch::PARENTS).zip(parents.clone()) {
                let stem = self.joins.stem(parent);
                let cuts = stacks[parent].cuts(stem.step().side, rule.cpu);
                let locked = self.joins.is_locked::<R>(parent, rule.cpu);
                self.wastes.note(index, cuts, locked, barred(stem, parent));
            }
            self.wastes.choose(listed, rule.splits_runs);
            for (index, parent) in (0..Branch::PARENTS).zip(parents) {
                self.joins.keep_mask(parent, self.wastes.hopeful(index));
            }
            self.wastes.append_to(open, listed);
        } else {
            for parent in parents {
                let stem = self.joins.stem(parent);
                let row = stacks[parent].side(stem.step().side);
                self.runs.survey(row, rule.size);
                let push = |count, waste| {
                    if count != barred(stem, parent).step().count()
                        && (rule.splits_runs || row.has_gap_at(count))
                    {
                        open.push(stem.flipping(count as u32).wasting(waste as u32));
                    }
                };
                let locked = self.joins.is_locked::<R>(parent, rule.cpu);
                let has_hope = wastes::from_runs(row, &self.runs, stem.slack(), locked, push);
                self.joins.keep_if(parent, has_hope);
            }
        }
    }
}
