//! A long stack that the rules flip in place.
//!
//! The rules make up to two flips for each number, and may look through the whole stack for each.
//! So every pass over it here is a plain loop that the compiler turns into vector code.

use alloc::vec::Vec;
use core::cell::Cell;
use core::ops::Range;

use crate::simd::Kernel;
use crate::stack_pair::PADDING;
use crate::stack_view::StackView;

/// The cells that a pass takes at a time. The arrays have this many of padding.
const BLOCK: usize = 64;

/// A place for the value before 0 that is next to no real place.
const NOWHERE: i16 = -2;

/// The cells are signed, since SSE2 compares only those.
pub(super) struct LongStack<K> {
    values: Vec<i16>,
    /// [`NOWHERE`], and then the place of each value.
    places: Vec<i16>,
    /// The length of the front run, if no flip was found to unlock the stack as it is.
    front_run_if_stuck: Cell<Option<usize>>,
    /// Whether the last flip turned that run round.
    was_run_turned: bool,
    kernel: K,
}

const _: () = assert!(crate::MAX_SIZE + PADDING + BLOCK <= i16::MAX as usize);

impl<K: Kernel> LongStack<K> {
    pub(super) fn new(stack: impl StackView, size: usize, kernel: K) -> Self {
        let cells = size..size + PADDING + BLOCK;
        let values = (0..size).map(|place| stack.value_at(place)).chain(cells.clone());
        let places = (0..size).map(|value| stack.place_of(value)).chain(cells);
        Self {
            values: values.map(|value| value as i16).collect(),
            places: [NOWHERE].into_iter().chain(places.map(|place| place as i16)).collect(),
            front_run_if_stuck: Cell::new(None),
            was_run_turned: false,
            kernel,
        }
    }

    /// Flips `count` of the first `unsorted` numbers, behind which all are in place.
    pub(super) fn flip(&mut self, count: usize, unsorted: usize) {
        self.was_run_turned = self.front_run_if_stuck.take() == Some(count);
        let values = &mut self.values[..count];
        let places = &mut self.places[1..=unsorted.next_multiple_of(BLOCK)];
        let count = count as i16;
        self.kernel.enter(
            #[inline(always)]
            move || {
                values.reverse();
                for place in places {
                    let mirrored = count.wrapping_sub(1).wrapping_sub(*place);
                    *place = if *place < count { mirrored } else { *place };
                }
            },
        );
    }

    /// The last place after which a flip lets one of `values` join the next larger, or else 0.
    ///
    /// Two consecutive values that are apart can be joined after one flip if the nearer ends a run.
    /// That flip is after the farther if it ends a run too, and otherwise after the nearer.
    fn last_unlocking_place(&self, values: Range<usize>) -> usize {
        let length = values.len().next_multiple_of(BLOCK);
        let [below, lower, upper, above] =
            [0, 1, 2, 3].map(|offset| &self.places[values.start + offset..][..length]);
        self.kernel.enter(
            #[inline(always)]
            move || {
                let mut last = 0;
                for index in 0..length {
                    let (one, other) = (lower[index], upper[index]);
                    let one_ends = below[index] != one.wrapping_add(1);
                    let other_ends = above[index] != other.wrapping_add(1);
                    let (near, far) = (one.min(other), one.max(other));
                    let near_ends = (one < other) & one_ends | (other < one) & other_ends;
                    let place = if one_ends & other_ends { far } else { near };
                    let unlocks = near_ends & (far.wrapping_sub(near) > 1);
                    last = last.max(place & -i16::from(unlocks));
                }
                last as usize
            },
        )
    }
}

impl<K: Kernel> StackView for &LongStack<K> {
    #[inline(always)]
    fn value_at(self, place: usize) -> usize {
        self.values[place] as usize
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        self.places[value + 1] as usize
    }

    fn front_run(self) -> usize {
        let step = self.values[1] - self.values[0];
        if step.abs() != 1 {
            return 1;
        }
        let start = self.kernel.enter(
            #[inline(always)]
            move || {
                let mut start = 0;
                loop {
                    let block = &self.values[start..][..=BLOCK];
                    let mut deviations = 0;
                    for index in 0..BLOCK {
                        deviations |= block[index + 1].wrapping_sub(block[index]) ^ step;
                    }
                    if deviations != 0 {
                        break start;
                    }
                    start += BLOCK;
                }
            },
        );
        let pairs = self.values[start..].windows(2);
        start + 1 + pairs.take_while(|pair| pair[1] - pair[0] == step).count()
    }

    fn longest_unlocking_flip(self, unsorted: usize) -> Option<usize> {
        let run = self.front_run();
        let (first, last) = (self.value_at(0), self.value_at(run - 1));
        let (lowest, highest) = (first.min(last), first.max(last));
        let parts = if self.was_run_turned {
            // No flip unlocked the stack before the turn, which moved only the ends of this run.
            [lowest.saturating_sub(1)..lowest, highest..highest + 1]
        } else {
            // Skip the front run: it has no gap, and often holds most values of a locked stack.
            [0..lowest, highest..unsorted]
        };
        let place = parts.map(|values| self.last_unlocking_place(values)).into_iter().max()?;
        self.front_run_if_stuck.set((place == 0).then_some(run));
        (place > 0).then_some(place + 1)
    }
}
