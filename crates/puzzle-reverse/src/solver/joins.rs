//! The joins of each stack of a batch, on the side that has fewer. A search there fails soonest.

use core::hint::select_unpredictable;

use puzzle_base::Simd;

use super::batch::{Batch, Each, Open, padded};
use super::branch::Branch;
use crate::layout::Layout;
use crate::rows::{Rows, Side};

pub(super) struct Joins {
    /// A flip of nothing on that side.
    stems: Each<Branch>,
    /// Where rows have masks: the joins of both sides, and then those of that side in the first.
    masks: [Each<u32>; 2],
    /// Only the first `counts` of the two are joins.
    branches: [Each<Branch>; 2],
    counts: Each<u32>,
}

impl Joins {
    pub(super) fn new() -> Self {
        let stems = [Branch::default(); _];
        Self { stems, masks: [[0; _]; 2], branches: [stems; 2], counts: [0; _] }
    }

    /// Makes the `stacks` that `taken` leads to from those `above`, and finds their joins.
    #[inline(always)]
    pub(super) fn find<R: Rows>(
        &mut self,
        above: &[R],
        taken: &Batch,
        stacks: &mut [R],
        cpu: Simd,
    ) {
        for (parent, (rows, last)) in stacks.iter_mut().zip(&**taken).enumerate() {
            rows.flip_from(&above[last.parent()], last.step(), cpu);
            if R::has_masks(cpu) {
                [self.masks[0][parent], self.masks[1][parent]] = rows.join_masks(cpu);
            }
        }
        if R::has_masks(cpu) {
            // A copy, which the compiler knows that the loop does not write to.
            let lasts = taken.padded;
            for parent in padded(taken.len()) {
                let (same, other) = (self.masks[0][parent], self.masks[1][parent]);
                let changes = joins_in(other) < joins_in(same);
                self.masks[0][parent] = select_unpredictable(changes, other, same);
                self.stems[parent] = lasts[parent].stem(parent, side(changes));
            }
        } else {
            for (parent, (rows, &last)) in stacks.iter().zip(&**taken).enumerate() {
                self.look_up(parent, rows, last);
            }
        }
    }

    #[inline(always)]
    pub(super) fn stem(&self, parent: usize) -> Branch {
        self.stems[parent]
    }

    #[inline(always)]
    pub(super) fn is_locked<R: Rows>(&self, parent: usize, cpu: Simd) -> bool {
        0 == if R::has_masks(cpu) { self.masks[0][parent] } else { self.counts[parent] }
    }

    pub(super) fn drop_all(&mut self, parent: usize) {
        (self.masks[0][parent], self.counts[parent]) = (0, 0);
    }

    /// For rows that have masks.
    #[inline(always)]
    pub(super) fn keep_mask(&mut self, parent: usize, hopeful: u32) {
        self.masks[0][parent] &= hopeful;
    }

    /// For other rows.
    #[inline(always)]
    pub(super) fn keep_if(&mut self, parent: usize, has_hope: impl Fn(usize) -> bool) {
        for nth in 0..core::mem::take(&mut self.counts[parent]) as usize {
            let join = self.branches[nth][parent];
            self.branches[self.counts[parent] as usize][parent] = join;
            self.counts[parent] += u32::from(has_hope(join.step().count()));
        }
    }

    /// Opens the joins of the first `stacks`.
    #[inline(always)]
    pub(super) fn append_to<R: Rows>(&mut self, open: &mut Open, stacks: usize, cpu: Simd) {
        const MOST: usize = 2 * Branch::PARENTS;
        if R::has_masks(cpu) {
            for parent in padded(stacks) {
                let (mask, stem) = (self.masks[0][parent], self.stems[parent]);
                self.branches[0][parent] = stem.flipping(flip_of(lowest(mask)));
                self.branches[1][parent] = stem.flipping(flip_of(mask ^ lowest(mask)));
                self.counts[parent] = joins_in(mask);
            }
        }
        open.append(MOST + 1, |slots| {
            let mut found = 0;
            for parent in 0..stacks.min(Branch::PARENTS) {
                slots[found % MOST] = self.branches[0][parent];
                slots[found % MOST + 1] = self.branches[1][parent];
                found += self.counts[parent] as usize;
            }
            found
        });
    }

    #[inline(always)]
    fn look_up(&mut self, parent: usize, rows: &impl Rows, last: Branch) {
        let (same, other) =
            (rows.side(Side::Same).approaches(), rows.side(Side::Other).approaches());
        let count = |[(_, one), (_, two)]: [(usize, bool); 2]| u32::from(one) + u32::from(two);
        let changes = count(other) < count(same);
        let pick = |index: usize| select_unpredictable(changes, other[index].0, same[index].0);
        let is_join = select_unpredictable(changes, other[0].1, same[0].1);
        let (count, one) =
            (count(same).min(count(other)), select_unpredictable(is_join, pick(0), pick(1)));
        // Two joins come in the order that the masks give.
        let two = select_unpredictable(count == 2, pick(1), one);
        let stem = last.stem(parent, side(changes));
        self.branches[0][parent] = stem.flipping(one.min(two) as u32);
        self.branches[1][parent] = stem.flipping(one.max(two) as u32);
        (self.stems[parent], self.counts[parent]) = (stem, count);
    }
}

#[inline(always)]
fn side(changes: bool) -> Side {
    select_unpredictable(changes, Side::Other, Side::Same)
}

#[inline(always)]
pub(super) fn lowest(mask: u32) -> u32 {
    mask & mask.wrapping_neg()
}

/// There are at most two.
#[inline(always)]
fn joins_in(mask: u32) -> u32 {
    u32::from(mask != 0) + u32::from(mask != lowest(mask))
}

/// The flip that a mask of one bit stands for, and 0 for none.
///
/// AVX2 cannot count zeros, but it can convert to a float, whose exponent is the place of the bit.
#[inline(always)]
pub(super) fn flip_of(bit: u32) -> u32 {
    ((bit as i32 as f32).to_bits() >> 23 & 0xff).max(126) - 126
}
