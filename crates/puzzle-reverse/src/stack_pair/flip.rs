//! A flip of either stack of a pair.

use alloc::vec::Vec;

/// One stack of a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PairSide {
    /// The one that was flipped last, or before any flip the stack to be sorted.
    #[default]
    First,
    /// The inverse of that.
    Second,
}

impl PairSide {
    /// This side's array, and then its inverse.
    #[inline(always)]
    pub(super) fn values_and_places<T>(self, pair: &[T; 2]) -> (&T, &T) {
        (&pair[self as usize], &pair[self as usize ^ 1])
    }
}

/// A flip of one stack of a pair, which then becomes the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PairFlip {
    pub(crate) side: PairSide,
    count: u16,
}

impl PairFlip {
    #[inline(always)]
    pub(crate) fn new(side: PairSide, count: usize) -> Self {
        Self { side, count: count as u16 }
    }

    #[inline(always)]
    pub(crate) fn count(self) -> usize {
        self.count.into()
    }
}

/// Turns a `path` that sorts a pair into flips of the original stack alone.
pub(crate) fn to_stack_flips(path: &[PairFlip]) -> Vec<usize> {
    let (mut of_stack, mut of_inverse, mut is_inverse) = (Vec::new(), Vec::new(), false);
    for flip in path {
        is_inverse ^= flip.side == PairSide::Second;
        if is_inverse { &mut of_inverse } else { &mut of_stack }.push(flip.count());
    }
    of_stack.extend(of_inverse.iter().rev());
    of_stack
}
