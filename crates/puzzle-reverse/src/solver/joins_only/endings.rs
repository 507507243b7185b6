//! The ways in which a solution of joins alone can end.
//!
//! Read backwards, its last flips are the first joins of the inverse stack. No two joins of one
//! solution remove the same gap or unite the same two values, so each join from the front rules
//! out some endings. A node that has none left leads to no solution.

use super::node::{Join, PerSide, PerValue};
use crate::stack_view::StackView;

/// The most endings, which is as many as a node has bits for.
pub(super) const MAX_ENDINGS: usize = u64::BITS as usize;

/// For each thing that a join uses up, a mask of the endings that need it.
pub(super) struct Endings {
    gaps: PerSide<u64>,
    pairs: PerValue<u64>,
}

impl Endings {
    pub(super) fn new() -> Self {
        Self { gaps: [[0; 2]; _], pairs: [0; _] }
    }

    /// Records that the ending at `index` has `join`, a join of the inverse of `stack` that cuts
    /// its target off from `neighbour`. The values of the inverse are places of `stack`.
    pub(super) fn add(
        &mut self,
        index: usize,
        stack: impl StackView,
        join: Join,
        neighbour: usize,
    ) {
        let left = join.front.min(join.target);
        self.gaps[stack.value_at(left)][1] |= 1 << index;
        self.gaps[stack.value_at(left + 1)][0] |= 1 << index;
        self.pairs[stack.value_at(join.target).min(stack.value_at(neighbour))] |= 1 << index;
    }

    #[inline(always)]
    pub(super) fn ruled_out_by(&self, join: Join) -> u64 {
        join.cut_in(&self.gaps) | join.pair_in(&self.pairs)
    }
}
