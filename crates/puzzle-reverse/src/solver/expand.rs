//! The branches from a batch of stacks.
//!
//! *Slack* is the waste that a stack can still afford. With none, only joins will do, and that is
//! where most nodes are. Each pass over the batch is short and has next to no branches, so that the
//! CPU works on several stacks at once.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use puzzle_base::Simd;

use super::bound::Runs;
use super::branch::Branch;
use super::seen::Seen;
use super::walk::Level;
use super::wastes;
use crate::layout::Layout;
use crate::rows::{Rows, Side, Step};

/// With less slack than this, a stack is searched sooner than it is looked up or its islands found.
const AMPLE_SLACK: usize = 3;

/// The joins on the side of a stack that has fewer. A search that grows there fails soonest.
#[derive(Clone, Copy, Default)]
struct Joins {
    /// Only the first `count` are joins, but all are on that side.
    branches: [Branch; 2],
    count: u8,
}

impl Joins {
    #[inline(always)]
    fn of(rows: &impl Rows, parent: usize, slack: usize, cpu: Simd) -> Self {
        let (changes, [first, last], count) = if let Some([same, other]) = rows.join_masks(cpu) {
            let changes = other.count_ones() < same.count_ones();
            let mask = select_unpredictable(changes, other, same);
            let flips = [mask.trailing_zeros() + 1, u32::BITS - mask.leading_zeros()];
            (changes, flips.map(|flip| flip as usize), mask.count_ones() as u8)
        } else {
            let (same, other) =
                (rows.side(Side::Same).approaches(), rows.side(Side::Other).approaches());
            let count = |[(_, one), (_, two)]: [(usize, bool); 2]| u8::from(one) + u8::from(two);
            let changes = count(other) < count(same);
            let pick = |index: usize| select_unpredictable(changes, other[index].0, same[index].0);
            let is_join = select_unpredictable(changes, other[0].1, same[0].1);
            let (count, one) =
                (count(same).min(count(other)), select_unpredictable(is_join, pick(0), pick(1)));
            // Two joins come in the order that the masks give.
            let two = select_unpredictable(count == 2, pick(1), one);
            (changes, [one.min(two), one.max(two)], count)
        };
        let side = select_unpredictable(changes, Side::Other, Side::Same);
        let stem = Branch::new(parent, side, 0, slack);
        Self { branches: [stem.flipping(first), stem.flipping(last)], count }
    }

    #[inline(always)]
    fn side(self) -> Side {
        self.branches[0].step().side
    }
}

/// How to search one batch.
pub(super) struct Rule<'a, R: Rows> {
    pub(super) size: usize,
    pub(super) cpu: Simd,
    /// A stack with less slack than this only joins.
    pub(super) least_slack: usize,
    /// Only a search that tries every waste may note a stack as seen.
    pub(super) seen: Option<&'a Seen<R>>,
}

/// Scratch space, with an entry for each stack of a batch.
pub(super) struct Expander {
    joins: [Joins; Branch::PARENTS],
    with_slack: [u8; Branch::PARENTS],
    wastes: [wastes::Masks; Branch::PARENTS],
    packed: [Branch; 2 * Branch::PARENTS + 1],
    runs: Runs,
}

impl Expander {
    pub(super) fn new() -> Self {
        Self {
            joins: [Joins::default(); _],
            with_slack: [0; _],
            wastes: [wastes::Masks::default(); _],
            packed: [Branch::default(); _],
            runs: Runs::default(),
        }
    }

    /// Makes the `stacks` that `taken` leads to from `parents`, and opens their joins alone.
    ///
    /// It is [`Self::expand`] for a batch that can waste nothing, in one pass.
    #[inline(always)]
    pub(super) fn join<R: Rows>(
        &mut self,
        parents: &[R],
        Level { stacks, taken, open }: &mut Level<R>,
        cpu: Simd,
    ) -> u64 {
        let mut found = 0;
        for (index, (rows, branch)) in (0..Branch::PARENTS).zip(stacks.iter_mut().zip(&*taken)) {
            rows.flip_from(&parents[branch.parent()], branch.step(), cpu);
            let joins = Joins::of(rows, index, branch.slack(), cpu);
            self.packed[found % (2 * Branch::PARENTS)..][..2].copy_from_slice(&joins.branches);
            found += usize::from(joins.count);
        }
        open.extend_from_slice(&self.packed[..found]);
        taken.len() as u64 * stacks[0].nodes_per_flip()
    }

    /// Opens the branches from `stacks`, which `taken` led to, joins last. Gives the nodes spent.
    #[inline(always)]
    pub(super) fn expand<R: Rows>(
        &mut self,
        rule: &Rule<'_, R>,
        stacks: &[R],
        taken: &[Branch],
        open: &mut Vec<Branch>,
    ) -> u64 {
        let cpu = rule.cpu;
        for (parent, ((joins, rows), branch)) in
            self.joins.iter_mut().zip(stacks).zip(taken).enumerate()
        {
            *joins = Joins::of(rows, parent, branch.slack(), cpu);
        }
        let mut nodes = taken.len() as u64 * stacks[0].nodes_per_flip();
        nodes += self.open_wastes(rule, stacks, taken, open);
        let mut found = 0;
        for joins in &self.joins[..taken.len()] {
            self.packed[found % (2 * Branch::PARENTS)..][..2].copy_from_slice(&joins.branches);
            found += usize::from(joins.count);
        }
        open.extend_from_slice(&self.packed[..found]);
        nodes
    }

    /// Opens the flips that waste, and drops the joins of the stacks that have no hope.
    #[inline(always)]
    fn open_wastes<R: Rows>(
        &mut self,
        rule: &Rule<'_, R>,
        stacks: &[R],
        taken: &[Branch],
        open: &mut Vec<Branch>,
    ) -> u64 {
        let (mut listed, mut nodes) = (0, 0);
        for (parent, (rows, branch)) in stacks.iter().zip(taken).enumerate() {
            if branch.slack() >= AMPLE_SLACK
                && let Some(seen) = rule.seen
            {
                nodes += rule.size as u64;
                if !self.is_worth_searching(rows, rule.size, branch.slack(), seen) {
                    self.joins[parent].count = 0;
                    continue;
                }
            }
            self.with_slack[listed % Branch::PARENTS] = parent as u8;
            listed += usize::from(branch.slack() >= rule.least_slack);
        }
        let parents =
            self.with_slack[..listed].iter().map(|&parent| usize::from(parent) % Branch::PARENTS);
        // To take the last flip back would be no shortest solution.
        let barred = |parent: usize, side| {
            let last = taken[parent].step();
            select_unpredictable(side == Side::Same, Step::count(last), 0)
        };

        if stacks[0].cuts(Side::Same, rule.cpu).is_some() {
            for (masks, parent) in self.wastes.iter_mut().zip(parents.clone()) {
                let (joins, slack) = (self.joins[parent], taken[parent].slack());
                let cuts = stacks[parent].cuts(joins.side(), rule.cpu).unwrap_or_default();
                let (locked, barred) = (joins.count == 0, barred(parent, joins.side()));
                // The commonest case gets a copy of the code that is much shorter.
                *masks = match slack {
                    1 => wastes::from_cuts(cuts, 1, locked, barred),
                    _ => wastes::from_cuts(cuts, slack, locked, barred),
                };
            }
            for (masks, parent) in self.wastes.iter().zip(parents) {
                let (side, slack) = (self.joins[parent].side(), taken[parent].slack());
                self.joins[parent].count *= u8::from(masks.has_hope);
                masks.append_to(open, |count, waste| {
                    Branch::new(parent, side, count, slack.wrapping_sub(waste))
                });
            }
        } else {
            for parent in parents {
                let (joins, slack) = (&mut self.joins[parent], taken[parent].slack());
                let (side, row) = (joins.side(), stacks[parent].side(joins.side()));
                self.runs.survey(row, rule.size);
                let push = |count, waste| {
                    if count != barred(parent, side) {
                        open.push(Branch::new(parent, side, count, slack - waste));
                    }
                };
                joins.count *=
                    u8::from(wastes::from_runs(row, &self.runs, slack, joins.count == 0, push));
            }
        }
        nodes + listed as u64 * R::nodes_per_survey(rule.size)
    }

    fn is_worth_searching<R: Rows>(
        &mut self,
        rows: &R,
        size: usize,
        slack: usize,
        seen: &Seen<R>,
    ) -> bool {
        let row = rows.side(Side::Same);
        self.runs.survey(row, size);
        self.runs.islands(row) <= slack && seen.insert(rows, slack as u16)
    }
}
