//! What the solvers need of a pair, whatever its size.

use core::hint::select_unpredictable;

use super::flip::{PairFlip, PairSide};
use crate::simd::{Kernel, MASK_CELLS};
use crate::stack_view::StackView;

/// The cells that follow a stack: the plate, and one more so that the plate is in a long run.
pub(crate) const PADDING: usize = 2;

/// A stack and its inverse.
pub(crate) trait StackPair: Clone + Send + Sync {
    /// The first stack, which is enough to tell two pairs apart.
    type Key: Clone + Eq + Send;

    /// How many pairs a search should expand together, so that the CPU can overlap the work.
    const BATCH: usize;

    /// Whether [`StackPair::mask_cells`] gives the whole stacks.
    const FITS_MASKS: bool;

    /// The pair of `numbers`, which count from 1.
    fn new(numbers: &[u16]) -> Self;

    fn view(&self, side: PairSide) -> impl StackView;

    /// Becomes `parent` after `flip`.
    fn flip_from(&mut self, parent: &Self, flip: PairFlip, kernel: impl Kernel);

    /// The values and the places of `side` as a [`Kernel`] makes masks of them, if they fit.
    fn mask_cells(&self, side: PairSide) -> Option<[&[u8; MASK_CELLS]; 2]>;

    fn key(&self) -> &Self::Key;

    fn hash(&self) -> u64;

    /// The memory that both stacks take.
    fn bytes(&self) -> usize;

    /// What one flip counts as, so that a node takes about the same time at any size.
    #[inline(always)]
    fn nodes_per_flip(&self) -> u64 {
        1 + self.bytes() as u64 / 128
    }

    /// The side with fewer joins, and how many it has. A search that flips it branches least.
    #[inline(always)]
    fn side_with_fewer_joins(&self) -> (PairSide, usize) {
        let first = self.view(PairSide::First).join_count();
        let second = self.view(PairSide::Second).join_count();
        select_unpredictable(second < first, (PairSide::Second, second), (PairSide::First, first))
    }
}

/// Adds `word` to a hash.
#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
