//! Lists of branches that are read and written past their ends, which spares loops and guesses.

use alloc::vec::Vec;
use core::ops::{Deref, Range};

use super::branch::Branch;

/// An entry for each stack of a batch.
pub(super) type Each<T> = [T; Branch::PARENTS];

/// The first `count` entries and a few more, so that a loop over them is all vector code.
#[inline(always)]
pub(super) fn padded(count: usize) -> Range<usize> {
    0..count.min(Branch::PARENTS).div_ceil(8) * 8
}

/// The branches that led to the stacks of one batch.
pub(super) struct Batch {
    /// Blank past `count`.
    pub(super) padded: Each<Branch>,
    count: usize,
}

impl Batch {
    pub(super) fn of(branch: Branch) -> Self {
        let mut padded = [Branch::default(); _];
        padded[0] = branch;
        Self { padded, count: 1 }
    }

    #[inline(always)]
    pub(super) fn most_slack(&self) -> usize {
        Branch::most_slack(&self.padded)
    }
}

impl Deref for Batch {
    type Target = [Branch];

    #[inline(always)]
    fn deref(&self) -> &[Branch] {
        &self.padded[..self.count.min(Branch::PARENTS)]
    }
}

/// The branches that wait at one depth, the most promising last.
#[derive(Default)]
pub(super) struct Open {
    slots: Vec<Branch>,
    count: usize,
}

impl Open {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Lends `write` the next `room` slots, and keeps as many as it says.
    #[inline(always)]
    pub(super) fn append(&mut self, room: usize, write: impl FnOnce(&mut [Branch]) -> usize) {
        self.count += write(self.slots_past_the_end(room));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, branch: Branch) {
        self.slots_past_the_end(1)[0] = branch;
        self.count += 1;
    }

    pub(super) fn pop(&mut self) -> Option<Branch> {
        self.count = self.count.checked_sub(1)?;
        Some(self.slots[self.count])
    }

    /// Moves up to `most` of the last branches to `batch`.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize, batch: &mut Batch) {
        let count = self.count.min(most);
        self.count -= count;
        let taken = self.slots_past_the_end(Branch::PARENTS);
        for (index, (slot, &branch)) in (0..).zip(batch.padded.iter_mut().zip(&*taken)) {
            *slot = branch.only_if(index < count as i32);
        }
        batch.count = count;
    }

    #[inline(always)]
    fn slots_past_the_end(&mut self, room: usize) -> &mut [Branch] {
        if self.slots.len() < self.count + room {
            self.grow(room);
        }
        &mut self.slots[self.count..][..room]
    }

    #[cold]
    fn grow(&mut self, room: usize) {
        self.slots.resize(2 * self.count + room.max(4 * Branch::PARENTS), Branch::default());
    }
}
