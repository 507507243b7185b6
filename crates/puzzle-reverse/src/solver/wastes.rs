//! The flips that waste, and the joins that have hope, as far as a stack's slack and knots allow.
//!
//! [`from_runs`] serves any stack. [`Wastes`] gives the same flips in the same order, from the
//! bit masks that vector code makes of a small one.

use core::hint::select_unpredictable;

use super::batch::{Each, Open, padded};
use super::bound::{Runs, knot_waste};
use super::branch::Branch;
use super::joins::{flip_of, lowest};
use crate::layout::{Layout, consecutive};
use crate::rows::Cuts;

/// Gives `open` each flip and its waste. Gives back a test of whether a join has any hope.
#[inline(always)]
pub(super) fn from_runs(
    row: impl Layout,
    runs: &Runs,
    slack: usize,
    locked: bool,
    mut open: impl FnMut(usize, usize),
) -> impl Fn(usize) -> bool {
    let has_hope = knot_waste(runs.knots, locked) <= slack;
    let is_affordable = move |count: usize, left: usize, undone: usize| {
        // Taking the flip back is no way out of a lock.
        let locked = row.after(count).joins().all(|join| join == count);
        knot_waste(runs.knots.saturating_sub(undone), locked) <= left
    };
    let mut consider = |count: usize, waste: usize, undone: usize| {
        if count > 1 && waste <= slack && is_affordable(count, slack - waste, undone) {
            open(count, waste);
        }
    };
    let front = row.at(0);
    let knot_at = |index: usize| runs.list.get(index).map_or(0, |run| usize::from(run.is_knotted));
    for (index, run) in runs.list.iter().enumerate().filter(|_| has_hope) {
        let at_end = knot_at(index) + knot_at(index + 1);
        for count in run.start + 1..run.end {
            let inside = knot_at(index.wrapping_sub(1)) + at_end;
            if consecutive(front, row.at(count)) {
                consider(count, 1, inside.min(2));
            } else {
                consider(count, 2, inside);
            }
        }
        if !consecutive(front, row.at(run.end)) {
            consider(run.end, 1, at_end);
        }
    }
    move |join| {
        let undone = || runs.list.iter().filter(|run| run.is_knotted && run.end == join).count();
        has_hope && (runs.knots < 2 * slack || is_affordable(join, slack, undone()))
    }
}

/// Most stacks have no more wastes than this, and a few too many cost less than a wrong guess.
const USUAL: usize = 4;

/// The wastes of the stacks of a batch, worked out across them. Bit `i` is for the flip of `i + 1`.
pub(super) struct Wastes {
    /// The fields of [`Cuts`].
    cuts: [Each<u32>; 4],
    locks: Each<u32>,
    /// The flip that each stack may not make, or one of 0, with all its slack.
    barred: Each<Branch>,
    /// The first few wastes, how many of those are real, and the others.
    firsts: [Each<Branch>; USUAL],
    counts: Each<u32>,
    rest: Each<u32>,
    /// The flips that waste 2.
    splitting: Each<u32>,
    /// The flips that have hope if they are joins.
    hopeful: Each<u32>,
}

impl Wastes {
    pub(super) fn new() -> Self {
        let (blank, barred) = ([0; _], [Branch::default(); _]);
        Self {
            cuts: [blank; 4],
            locks: blank,
            barred,
            firsts: [barred; _],
            counts: blank,
            rest: blank,
            splitting: blank,
            hopeful: blank,
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, index: usize, cuts: Cuts, locked: bool, barred: Branch) {
        let Cuts { gaps, front_apart, unlocked, ties } = cuts;
        for (field, mask) in self.cuts.iter_mut().zip([gaps, front_apart, unlocked, ties]) {
            field[index] = mask;
        }
        (self.locks[index], self.barred[index]) = (locked.into(), barred);
    }

    /// Picks the flips of the first `stacks` that were noted.
    #[inline(always)]
    pub(super) fn choose(&mut self, stacks: usize, splits_runs: bool) {
        for index in padded(stacks) {
            self.choose_one(index, splits_runs);
        }
    }

    #[inline(always)]
    pub(super) fn hopeful(&self, index: usize) -> u32 {
        self.hopeful[index]
    }

    #[inline(always)]
    pub(super) fn append_to(&self, open: &mut Open, stacks: usize) {
        open.append(32 * stacks, |slots| {
            let mut found = 0;
            for index in 0..stacks.min(Branch::PARENTS) {
                slots[found..][..USUAL]
                    .copy_from_slice(&self.firsts.each_ref().map(|nth| nth[index]));
                found += self.counts[index] as usize;
                let mut flips = self.rest[index];
                while flips != 0 {
                    slots[found] = self.take_first(index, &mut flips);
                    found += 1;
                }
            }
            found
        });
    }

    #[inline(always)]
    fn take_first(&self, index: usize, flips: &mut u32) -> Branch {
        let bit = lowest(*flips);
        *flips ^= bit;
        let waste = 1 + u32::from(self.splitting[index] & bit != 0);
        self.barred[index].without_flip().flipping(flip_of(bit)).wasting(waste)
    }

    #[inline(always)]
    fn choose_one(&mut self, index: usize, splits_runs: bool) {
        let [gaps, front_apart, unlocked, ties] = self.cuts.each_ref().map(|field| field[index]);
        let (slack, barred) =
            (self.barred[index].slack() as i32, self.barred[index].step().count());
        // A carry runs from the start of each marked run to the gap at its end.
        let gap_after = |starts: u32| starts.wrapping_add(!gaps) & gaps;
        let middles = gap_after(ties) << 1 & ties;
        // How many knots and locks there are beyond those that all the slack can undo.
        let excess = middles.count_ones() as i32 - 2 * slack;
        let has_hope = excess + self.locks[index] as i32 <= 0;

        // The cuts that undo a knot whose middle is the next run, this one, or the one before.
        let inside = |starts: u32| !starts.wrapping_add(!gaps) & !gaps;
        let (next, this) = (run_ending(middles >> 1, gaps), gap_after(middles) | inside(middles));
        let last = inside(gap_after(middles) << 1);
        let (one, two) = (next | this | last, next & this | (next | this) & last);

        // A flip scores for each knot that it undoes, and for leaving no lock.
        let only_if = |condition, mask| select_unpredictable(condition, mask, 0);
        let leaving = |waste: i32, three: u32| {
            let needed = excess + 2 * waste + 1;
            let scoring = only_if(needed <= 0, u32::MAX)
                | only_if(needed <= 1, one | unlocked)
                | only_if(needed <= 2, two | one & unlocked)
                | only_if(needed <= 3, three | two & unlocked)
                | only_if(needed <= 4, three & unlocked);
            scoring & (unlocked | only_if(slack > waste, u32::MAX))
        };
        let neutral = !(gaps ^ front_apart) & leaving(1, 0);
        let splitting = only_if(slack > 1, !gaps & front_apart & leaving(2, next & this & last));

        let unsorted = gaps | only_if(splits_runs, run_ending(gaps, 0));
        let allowed = unsorted & !1 & !(1 << (barred % 32) >> 1);
        let mut flips = only_if(has_hope, (neutral | splitting) & allowed);
        self.splitting[index] = splitting;
        self.hopeful[index] = only_if(has_hope, only_if(excess < 0, u32::MAX) | this | unlocked);
        self.counts[index] = flips.count_ones().min(USUAL as u32);
        for nth in 0..USUAL {
            self.firsts[nth][index] = self.take_first(index, &mut flips);
        }
        self.rest[index] = flips;
    }
}

/// The cuts at `ends`, and those before each as far back as one of `gaps`.
#[inline(always)]
fn run_ending(ends: u32, gaps: u32) -> u32 {
    let spread =
        |(cuts, free): (u32, u32), shift| (cuts | cuts >> shift & free, free & free >> shift);
    [1, 2, 4, 8, 16].into_iter().fold((ends, !gaps), spread).0
}
