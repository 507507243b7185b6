//! The flips that waste, as far as a stack's slack and its knots allow.
//!
//! [`from_runs`] serves any stack. [`from_cuts`] gives the same flips in the same order, from the
//! bit masks that vector code makes of a small one.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::bound::{Runs, knot_waste};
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
    for (index, run) in runs.list.iter().enumerate() {
        for count in run.start + 1..run.end {
            if consecutive(front, row.at(count)) {
                consider(count, 1, 2);
            } else {
                consider(count, 2, 3);
            }
        }
        if !consecutive(front, row.at(run.end)) {
            let next_is_knotted = runs.list.get(index + 1).is_some_and(|next| next.is_knotted);
            consider(run.end, 1, usize::from(run.is_knotted) + usize::from(next_is_knotted));
        }
    }
    true
}

/// Bit `i` is for the flip of `i + 1`.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks {
    flips: u32,
    /// Those that waste 2.
    splitting: u32,
    pub(super) has_hope: bool,
}

impl Masks {
    /// Appends what `make` makes of each flip and its waste.
    #[inline(always)]
    pub(super) fn append_to<T: Copy>(self, list: &mut Vec<T>, make: impl Fn(usize, usize) -> T) {
        let (mut flips, end) = (self.flips, list.len() + self.flips.count_ones() as usize);
        let mut next = || {
            let bit = flips.trailing_zeros();
            flips &= flips.wrapping_sub(1);
            make(bit as usize + 1, 1 + (self.splitting.wrapping_shr(bit) & 1) as usize)
        };
        // Most stacks have no more than four, and a few too many cost less than a wrong guess.
        loop {
            list.extend_from_slice(&[next(), next(), next(), next()]);
            if list.len() >= end {
                break list.truncate(end);
            }
        }
    }
}

/// It leaves out the flip of `barred`, if that is not 0.
#[inline(always)]
pub(super) fn from_cuts(cuts: Cuts, slack: usize, locked: bool, barred: usize) -> Masks {
    let Cuts { gaps, front_apart, unlocked, ties } = cuts;
    // A carry runs from the start of each marked run to the gap at its end.
    let gap_after = |starts: u32| starts.wrapping_add(!gaps) & gaps;
    let middles = gap_after(ties) << 1 & ties;
    let knots = middles.count_ones() as usize;
    let has_hope = knot_waste(knots, locked) <= slack;

    // A flip scores for each knot that it undoes, and for leaving no lock.
    let (before, after) = (middles >> 1 | !gaps, gap_after(middles) | !gaps);
    let only_if = |condition, mask| select_unpredictable(condition, mask, 0);
    let leaving = |left: usize, head_start: usize| {
        let spare = 2 * left + head_start;
        let scoring = only_if(knots < spare, u32::MAX)
            | only_if(knots <= spare, before | after | unlocked)
            | only_if(knots <= spare + 1, before & after | (before | after) & unlocked)
            | only_if(knots <= spare + 2, before & after & unlocked);
        scoring & (unlocked | only_if(left > 0, u32::MAX))
    };
    let neutral = !(gaps ^ front_apart) & leaving(slack - 1, 0);
    let splitting = only_if(slack > 1, !gaps & front_apart & leaving(slack.saturating_sub(2), 1));

    let unsorted = u32::MAX.unbounded_shr(gaps.leading_zeros());
    let allowed = unsorted & !1 & !(1 << barred >> 1);
    Masks { flips: only_if(has_hope, (neutral | splitting) & allowed), splitting, has_hope }
}
