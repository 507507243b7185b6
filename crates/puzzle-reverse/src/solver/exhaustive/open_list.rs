use alloc::vec::Vec;

use super::batch::Batch;
use super::packed_node::{MAX_BATCH, PackedNode};

/// The nodes of one depth that wait to be expanded, the most promising last.
///
/// It has spare slots past its end, so that it can be read and written in blocks of fixed size.
#[derive(Default)]
pub(super) struct OpenList {
    slots: Vec<PackedNode>,
    count: usize,
}

impl OpenList {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// Passes the next `room` slots to `write`, which says how many of them it filled.
    #[inline(always)]
    pub(super) fn append(&mut self, room: usize, write: impl FnOnce(&mut [PackedNode]) -> usize) {
        self.count += write(self.spare_slots(room));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: PackedNode) {
        self.spare_slots(1)[0] = node;
        self.count += 1;
    }

    pub(super) fn pop(&mut self) -> Option<PackedNode> {
        self.count = self.count.checked_sub(1)?;
        Some(self.slots[self.count])
    }

    /// Moves up to `most` of the last nodes to `batch`.
    #[inline(always)]
    pub(super) fn pop_batch(&mut self, most: usize, batch: &mut Batch) {
        let count = self.count.min(most);
        self.count -= count;
        batch.copy_from(self.spare_slots(MAX_BATCH), count);
    }

    #[inline(always)]
    fn spare_slots(&mut self, room: usize) -> &mut [PackedNode] {
        if self.slots.len() < self.count + room {
            self.grow(room);
        }
        &mut self.slots[self.count..][..room]
    }

    #[cold]
    fn grow(&mut self, room: usize) {
        self.slots.resize(2 * self.count + room.max(4 * MAX_BATCH), PackedNode::default());
    }
}
