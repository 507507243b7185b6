//! The joins of each stack of a batch, on the side that has fewer. A search there fails soonest.

use core::hint::select_unpredictable;

use puzzle_base::Simd;

use super::batch::{Batch, Each, Open, padded};
use super::branch::Branch;
use crate::layout::Layout;
use crate::rows::{Rows, Side};

pub(super) struct Joins {
    masks: [Each<u32>; 2],
    /// Only the first `counts` of the two are joins, but both are on that side.
    branches: [Each<Branch>; 2],
    counts: Each<u32>,
}

impl Joins {
    pub(super) fn new() -> Self {
        Self { masks: [[0; _]; 2], branches: [[Branch::default(); _]; 2], counts: [0; _] }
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
        if !R::has_masks(cpu) {
            for (parent, (rows, &last)) in stacks.iter().zip(&**taken).enumerate() {
                self.look_up(parent, rows, last);
            }
            return;
        }
        // A copy, which the compiler knows that the loop does not write to.
        let lasts = taken.padded;
        for parent in padded(taken.len()) {
            self.read_masks(parent, lasts[parent]);
        }
    }

    #[inline(always)]
    pub(super) fn side(&self, parent: usize) -> Side {
        self.branches[0][parent].step().side
    }

    #[inline(always)]
    pub(super) fn is_locked(&self, parent: usize) -> bool {
        self.counts[parent] == 0
    }

    /// Drops the joins of a stack that has no hope.
    #[inline(always)]
    pub(super) fn keep_if(&mut self, parent: usize, has_hope: bool) {
        self.counts[parent] *= u32::from(has_hope);
    }

    /// Opens the joins of the first `stacks`.
    #[inline(always)]
    pub(super) fn append_to(&self, open: &mut Open, stacks: usize) {
        const MOST: usize = 2 * Branch::PARENTS;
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
    fn read_masks(&mut self, parent: usize, last: Branch) {
        // A mask has at most two bits.
        let lowest = |mask: u32| mask & mask.wrapping_neg();
        let count = |mask: u32| u32::from(mask != 0) + u32::from(mask != lowest(mask));
        let (same, other) = (self.masks[0][parent], self.masks[1][parent]);
        let changes = count(other) < count(same);
        let mask = select_unpredictable(changes, other, same);
        let flips = [flip_of(lowest(mask)), flip_of(mask ^ lowest(mask))];
        self.set(parent, last, changes, flips, count(mask));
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
        self.set(parent, last, changes, [one.min(two) as u32, one.max(two) as u32], count);
    }

    #[inline(always)]
    fn set(&mut self, parent: usize, last: Branch, changes: bool, flips: [u32; 2], count: u32) {
        let stem = last.stem(parent, select_unpredictable(changes, Side::Other, Side::Same));
        self.branches[0][parent] = stem.flipping(flips[0]);
        self.branches[1][parent] = stem.flipping(flips[1]);
        self.counts[parent] = count;
    }
}

/// The flip that a mask of one bit stands for, and 0 for none.
///
/// AVX2 cannot count zeros, but it can convert to a float, whose exponent is the place of the bit.
#[inline(always)]
pub(super) fn flip_of(bit: u32) -> u32 {
    ((bit as i32 as f32).to_bits() >> 23 & 0xff).max(126) - 126
}
