//! The flips that waste, as far as a stack's slack and its knots allow.
//!
//! [`from_runs`] serves any stack. [`Wastes`] gives the same flips in the same order, from the
//! bit masks that vector code makes of a small one.

use core::hint::select_unpredictable;

use super::batch::{Each, Open, padded};
use super::bound::{Runs, knot_waste};
use super::branch::Branch;
use super::joins::flip_of;
use crate::layout::{Layout, consecutive};
use crate::rows::Cuts;

/// Gives `open` each flip and its waste. Says whether the stack has any hope.
#[inline(always)]
pub(super) fn from_runs(
    row: impl Layout,
    runs: &Runs,
    slack: usize,
    locked: bool,
    mut open: impl FnMut(usize, usize),
) -> bool {
    if knot_waste(runs.knots, locked) > slack {
        return false;
    }
    let mut consider = |count: usize, waste: usize, undone: usize| {
        let Some(left) = slack.checked_sub(waste) else { return };
        // Taking the flip back is no way out of a lock.
        let locked = row.after(count).joins().all(|join| join == count);
        if count > 1 && knot_waste(runs.knots.saturating_sub(undone), locked) <= left {
            open(count, waste);
        }
    };
    let front = row.at(0);
    let mut follows_knot = false;
    for (index, run) in runs.list.iter().enumerate() {
        let knots =
            [follows_knot, run.is_knotted, run.is_tied].map(usize::from).iter().sum::<usize>();
        follows_knot = run.is_knotted;
        for count in run.start + 1..run.end {
            if consecutive(front, row.at(count)) {
                consider(count, 1, knots.min(2));
            } else {
                consider(count, 2, knots);
            }
        }
        if !consecutive(front, row.at(run.end)) {
            let next_is_knotted = runs.list.get(index + 1).is_some_and(|next| next.is_knotted);
            consider(run.end, 1, usize::from(run.is_knotted) + usize::from(next_is_knotted));
        }
    }
    true
}

/// Most stacks have no more wastes than this, and a few too many cost less than a wrong guess.
const USUAL: usize = 4;

/// The wastes of the stacks of a batch, worked out across them.
pub(super) struct Wastes {
    /// The fields of [`Cuts`].
    cuts: [Each<u32>; 4],
    locks: Each<u32>,
    /// The flip that each stack may not make, or one of 0, with all its slack.
    barred: Each<Branch>,
    /// The first few wastes, and how many of those are real.
    firsts: [Each<Branch>; USUAL],
    counts: Each<u32>,
    /// The others. Bit `i` is for the flip of `i + 1`.
    rest: Each<u32>,
    /// The flips that waste 2.
    splitting: Each<u32>,
    hopes: Each<u32>,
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
            hopes: blank,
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
    pub(super) fn choose(&mut self, stacks: usize) {
        for index in padded(stacks) {
            self.choose_one(index);
        }
    }

    #[inline(always)]
    pub(super) fn has_hope(&self, index: usize) -> bool {
        self.hopes[index] != 0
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
        let bit = *flips & flips.wrapping_neg();
        *flips ^= bit;
        let waste = 1 + u32::from(self.splitting[index] & bit != 0);
        self.barred[index].without_flip().flipping(flip_of(bit)).wasting(waste)
    }

    #[inline(always)]
    fn choose_one(&mut self, index: usize) {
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
        let (next, this) = (middles >> 1 | inside(ties), gap_after(middles) | inside(middles));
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

        let unsorted = [1, 2, 4, 8, 16].into_iter().fold(gaps, |mask, shift| mask | mask >> shift);
        let allowed = unsorted & !1 & !(1 << (barred % 32) >> 1);
        let mut flips = only_if(has_hope, (neutral | splitting) & allowed);
        (self.splitting[index], self.hopes[index]) = (splitting, has_hope.into());
        self.counts[index] = flips.count_ones().min(USUAL as u32);
        for nth in 0..USUAL {
            self.firsts[nth][index] = self.take_first(index, &mut flips);
        }
        self.rest[index] = flips;
    }
}
