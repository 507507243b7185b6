//! The nodes that are expanded together.

use core::ops::{Deref, Range};

use super::packed_node::{MAX_BATCH, PackedNode};

/// An entry for each node of a batch.
pub(super) type PerNode<T> = [T; MAX_BATCH];

/// The first `count` indices, rounded up to whole vectors so that a loop over them has no tail.
#[inline(always)]
pub(super) fn padded(count: usize) -> Range<usize> {
    0..count.min(MAX_BATCH).div_ceil(8) * 8
}

/// Nodes of one depth, in an array of fixed size.
pub(super) struct Batch {
    /// The nodes, and default ones past `count`.
    pub(super) padded: PerNode<PackedNode>,
    count: usize,
}

impl Batch {
    pub(super) fn of(node: PackedNode) -> Self {
        let mut padded = [PackedNode::default(); _];
        padded[0] = node;
        Self { padded, count: 1 }
    }

    /// Becomes the first `count` of `slots`. It reads a whole batch of them, so it has no branch.
    #[inline(always)]
    pub(super) fn copy_from(&mut self, slots: &[PackedNode], count: usize) {
        for (index, (slot, &node)) in (0..).zip(self.padded.iter_mut().zip(slots)) {
            *slot = node.only_if(index < count as i32);
        }
        self.count = count;
    }

    #[inline(always)]
    pub(super) fn max_slack(&self) -> usize {
        PackedNode::max_slack(&self.padded)
    }
}

impl Deref for Batch {
    type Target = [PackedNode];

    #[inline(always)]
    fn deref(&self) -> &[PackedNode] {
        &self.padded[..self.count.min(MAX_BATCH)]
    }
}
