//! Lists the flips that remove no gap and stay within the bound, and says which of those that
//! remove one do. The bound is that of [backward triples](crate::lower_bound).
//!
//! [`from_runs`] serves any stack. [`WastedFlips`] gives the same flips in the same order from the
//! bit masks of small stacks, for a whole batch at once.

use core::hint::select_unpredictable;

use super::batch::{PerNode, padded};
use super::bits::{flip_of, lowest_bit};
use super::open_list::OpenList;
use super::packed_node::{MAX_BATCH, PackedNode};
use crate::lower_bound::{Runs, waste_of_triples};
use crate::simd::{FlipMasks, MASK_CELLS};
use crate::stack_view::{StackView, consecutive};

/// Calls `add` with the count and the waste of each wasted flip that `slack` can afford. Returns a
/// test of whether the join of a given count stays within the bound.
#[inline(always)]
pub(super) fn from_runs(
    stack: impl StackView,
    runs: &Runs,
    slack: usize,
    is_locked: bool,
    mut add: impl FnMut(usize, usize),
) -> impl Fn(usize) -> bool {
    let is_within_bound = waste_of_triples(runs.backward_triples, is_locked) <= slack;
    // `broken` is the most backward triples that the flip can break.
    let is_affordable = move |count: usize, slack_left: usize, broken: usize| {
        // A join that only undoes this flip does not count.
        let is_locked = stack.after_flip(count).joins().all(|join| join == count);
        waste_of_triples(runs.backward_triples.saturating_sub(broken), is_locked) <= slack_left
    };
    let mut consider = |count: usize, waste: usize, broken: usize| {
        if count > 1 && waste <= slack && is_affordable(count, slack - waste, broken) {
            add(count, waste);
        }
    };
    let front = stack.value_at(0);
    let triple_at =
        |index: usize| runs.list.get(index).map_or(0, |run| usize::from(run.is_triple_middle));
    for (index, run) in runs.list.iter().enumerate().filter(|_| is_within_bound) {
        let broken_at_end = triple_at(index) + triple_at(index + 1);
        for count in run.start + 1..run.end {
            let broken_inside = triple_at(index.wrapping_sub(1)) + broken_at_end;
            if consecutive(front, stack.value_at(count)) {
                consider(count, 1, broken_inside.min(2));
            } else {
                consider(count, 2, broken_inside);
            }
        }
        if !consecutive(front, stack.value_at(run.end)) {
            consider(run.end, 1, broken_at_end);
        }
    }
    move |join| {
        let broken =
            || runs.list.iter().filter(|run| run.is_triple_middle && run.end == join).count();
        is_within_bound
            && (runs.backward_triples < 2 * slack || is_affordable(join, slack, broken()))
    }
}

/// How many children are written for every stack, whether it has them or not. Most stacks have no
/// more, and writing a few too many costs less than a mispredicted branch.
const UNROLLED: usize = 4;

/// The wasted flips of several stacks, with an array for each field so that the work is vectorised
/// across the stacks. Bit `i` of a mask is for the flip of `i + 1`.
pub(super) struct WastedFlips {
    /// The fields of [`FlipMasks`].
    masks: [PerNode<u32>; 4],
    /// 1 if the stack has no join, and otherwise 0.
    locked: PerNode<u32>,
    /// The child that would undo the stack's last flip, with all the stack's slack.
    undoing: PerNode<PackedNode>,
    /// The first children, how many of those are real, and the flips of the others.
    first_children: [PerNode<PackedNode>; UNROLLED],
    counts: PerNode<u32>,
    other_flips: PerNode<u32>,
    /// The flips that add a gap, and so waste 2.
    gap_adding: PerNode<u32>,
    joins_within_bound: PerNode<u32>,
}

impl WastedFlips {
    pub(super) fn new() -> Self {
        let (zeros, nodes) = ([0; _], [PackedNode::default(); _]);
        Self {
            masks: [zeros; 4],
            locked: zeros,
            undoing: nodes,
            first_children: [nodes; _],
            counts: zeros,
            other_flips: zeros,
            gap_adding: zeros,
            joins_within_bound: zeros,
        }
    }

    /// Stores what [`WastedFlips::select`] needs to know of one stack.
    #[inline(always)]
    pub(super) fn set(
        &mut self,
        slot: usize,
        masks: FlipMasks,
        is_locked: bool,
        undoing: PackedNode,
    ) {
        let FlipMasks { gaps, front_apart, unlocked, backward_links } = masks;
        for (field, mask) in
            self.masks.iter_mut().zip([gaps, front_apart, unlocked, backward_links])
        {
            field[slot] = mask;
        }
        (self.locked[slot], self.undoing[slot]) = (is_locked.into(), undoing);
    }

    /// Selects the flips of the stacks in the first `slots`.
    #[inline(always)]
    pub(super) fn select(&mut self, slots: usize, splits_runs: bool) {
        for slot in padded(slots) {
            self.select_one(slot, splits_runs);
        }
    }

    /// The flips that stay within the bound if they are joins.
    #[inline(always)]
    pub(super) fn joins_within_bound(&self, slot: usize) -> u32 {
        self.joins_within_bound[slot]
    }

    /// Adds the selected flips of the stacks in the first `slots` to `open`.
    #[inline(always)]
    pub(super) fn append_to(&self, open: &mut OpenList, slots: usize) {
        open.append(MASK_CELLS * slots, |children| {
            let mut found = 0;
            for slot in 0..slots.min(MAX_BATCH) {
                children[found..][..UNROLLED]
                    .copy_from_slice(&self.first_children.each_ref().map(|nth| nth[slot]));
                found += self.counts[slot] as usize;
                let mut flips = self.other_flips[slot];
                while flips != 0 {
                    children[found] = self.pop_child(slot, &mut flips);
                    found += 1;
                }
            }
            found
        });
    }

    /// Removes the shortest of `flips`, and gives its child.
    #[inline(always)]
    fn pop_child(&self, slot: usize, flips: &mut u32) -> PackedNode {
        let bit = lowest_bit(*flips);
        *flips ^= bit;
        let waste = 1 + u32::from(self.gap_adding[slot] & bit != 0);
        self.undoing[slot].without_count().with_count(flip_of(bit)).minus_slack(waste)
    }

    #[inline(always)]
    fn select_one(&mut self, slot: usize, splits_runs: bool) {
        let [gaps, front_apart, unlocked, links] = self.masks.each_ref().map(|field| field[slot]);
        let (slack, undoing) =
            (self.undoing[slot].slack() as i32, self.undoing[slot].flip().count());
        // The carry of an addition goes from the start of each marked run to the gap at its end.
        let gap_after = |starts: u32| starts.wrapping_add(!gaps) & gaps;
        // The start of the middle run of each backward triple.
        let middles = gap_after(links) << 1 & links;
        // How many more triples there are than all the slack can break.
        let excess = middles.count_ones() as i32 - 2 * slack;
        let is_within_bound = excess + self.locked[slot] as i32 <= 0;

        // The cuts that break a triple whose middle is the next run, this one, or the one before.
        let inside = |starts: u32| !starts.wrapping_add(!gaps) & !gaps;
        let (next, this) = (cuts_of_runs(middles >> 1, gaps), gap_after(middles) | inside(middles));
        let previous = inside(gap_after(middles) << 1);
        // The cuts that break at least one triple, and at least two.
        let (one, two) = (next | this | previous, next & this | (next | this) & previous);

        // A flip scores 1 for each triple that it breaks, and 1 for leaving the stack unlocked.
        let only_if = |condition, mask| select_unpredictable(condition, mask, 0);
        let affordable = |waste: i32, three: u32| {
            let needed = excess + 2 * waste + 1;
            let scores_enough = only_if(needed <= 0, u32::MAX)
                | only_if(needed <= 1, one | unlocked)
                | only_if(needed <= 2, two | one & unlocked)
                | only_if(needed <= 3, three | two & unlocked)
                | only_if(needed <= 4, three & unlocked);
            scores_enough & (unlocked | only_if(slack > waste, u32::MAX))
        };
        let gap_keeping = !(gaps ^ front_apart) & affordable(1, 0);
        let gap_adding =
            only_if(slack > 1, !gaps & front_apart & affordable(2, next & this & previous));

        let cuts = gaps | only_if(splits_runs, cuts_of_runs(gaps, 0));
        let allowed = cuts & !1 & !(1 << (undoing % 32) >> 1);
        let mut flips = only_if(is_within_bound, (gap_keeping | gap_adding) & allowed);
        self.gap_adding[slot] = gap_adding;
        self.joins_within_bound[slot] =
            only_if(is_within_bound, only_if(excess < 0, u32::MAX) | this | unlocked);
        self.counts[slot] = flips.count_ones().min(UNROLLED as u32);
        for nth in 0..UNROLLED {
            self.first_children[nth][slot] = self.pop_child(slot, &mut flips);
        }
        self.other_flips[slot] = flips;
    }
}

/// The cuts at `ends`, and those before each, back to the nearest of `gaps` but without it.
#[inline(always)]
fn cuts_of_runs(ends: u32, gaps: u32) -> u32 {
    let spread =
        |(cuts, free): (u32, u32), shift| (cuts | cuts >> shift & free, free & free >> shift);
    [1, 2, 4, 8, 16].into_iter().fold((ends, !gaps), spread).0
}
