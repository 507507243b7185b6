use alloc::vec::Vec;
use core::ops::Deref;

use super::node::Node;

/// Nodes of one depth. It keeps the slots of those that leave, so that new ones are made in place.
#[derive(Clone, Default)]
pub(super) struct NodeList {
    slots: Vec<Node>,
    count: usize,
}

impl NodeList {
    /// Adds `count` nodes, which the caller must overwrite.
    #[inline(always)]
    pub(super) fn append(&mut self, count: usize) -> &mut [Node] {
        let start = self.count;
        self.count += count;
        if self.slots.len() < self.count {
            self.slots.resize(self.count, Node::BLANK);
        }
        &mut self.slots[start..self.count]
    }

    pub(super) fn push(&mut self, node: Node) {
        self.append(1)[0] = node;
    }

    /// Removes and gives up to `most` of the last nodes.
    #[inline(always)]
    pub(super) fn pop(&mut self, most: usize) -> &[Node] {
        let end = self.count;
        self.count = end.saturating_sub(most);
        &self.slots[self.count..end]
    }
}

impl Deref for NodeList {
    type Target = [Node];

    #[inline(always)]
    fn deref(&self) -> &[Node] {
        &self.slots[..self.count]
    }
}
