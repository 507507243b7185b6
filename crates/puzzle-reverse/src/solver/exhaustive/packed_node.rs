use crate::limits::MAX_PROOF_LENGTH;
use crate::stack_pair::{PairFlip, PairSide};

/// The most nodes in a batch, which is as many as the index of a parent can tell apart.
pub(super) const MAX_BATCH: usize = 1 << 6;

const MAX_SLACK: usize = (1 << 10) - 1;

// No stack needs three flips for each gap, so a search never starts with more slack than this.
const _: () = assert!(2 * MAX_PROOF_LENGTH <= MAX_SLACK);

/// A node without its stack: its parent's index in the batch above, the flip from there, and the
/// slack that is left.
///
/// From the low bits up: 15 for the flip's count, 1 for its side, 6 for the parent and 10 for the
/// slack.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedNode(u32);

impl PackedNode {
    #[inline(always)]
    pub(super) fn new(parent: usize, side: PairSide, count: usize, slack: usize) -> Self {
        Self((slack << 22 | parent << 16 | (side as usize) << 15 | count) as u32)
    }

    /// What all children on `side` share, if this node is at `index` of its batch. Its count is 0.
    #[inline(always)]
    pub(super) fn child_template(self, index: usize, side: PairSide) -> Self {
        Self(self.0 >> 22 << 22 | (index as u32) << 16 | (side as u32) << 15)
    }

    /// Gives a count to a node whose count is 0.
    #[inline(always)]
    pub(super) fn with_count(self, count: u32) -> Self {
        Self(self.0.wrapping_add(count))
    }

    #[inline(always)]
    pub(super) fn without_count(self) -> Self {
        Self(self.0 & !0x7fff)
    }

    #[inline(always)]
    pub(super) fn minus_slack(self, waste: u32) -> Self {
        Self(self.0.wrapping_sub(waste << 22))
    }

    /// This node, or else the default one, with no branch.
    #[inline(always)]
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self(self.0 & u32::from(condition).wrapping_neg())
    }

    #[inline(always)]
    pub(super) fn has_slack(self, least: usize) -> bool {
        u64::from(self.0) >= (least as u64) << 22
    }

    #[inline(always)]
    pub(super) fn max_slack(nodes: &[Self]) -> usize {
        Self(nodes.iter().fold(0, |max, node| node.0.max(max))).slack()
    }

    #[inline(always)]
    pub(super) fn flip(self) -> PairFlip {
        let side = if self.0 >> 15 & 1 == 0 { PairSide::First } else { PairSide::Second };
        PairFlip::new(side, self.0 as usize & 0x7fff)
    }

    #[inline(always)]
    pub(super) fn parent(self) -> usize {
        (self.0 >> 16) as usize % MAX_BATCH
    }

    #[inline(always)]
    pub(super) fn slack(self) -> usize {
        (self.0 >> 22) as usize
    }
}
