//! The tree of all that joins can make of one stack.

use alloc::vec;
use alloc::vec::Vec;

use super::endings::{Endings, MAX_ENDINGS};
use super::expander::{BATCH, Expander};
use super::node::{Join, Node, PerSide};
use super::node_list::NodeList;
use crate::stack_pair::{PairSide, StackPair};
use crate::stack_view::StackView;

pub(super) struct Tree {
    pub(super) root: Node,
    pub(super) neighbours: PerSide<u8>,
    pub(super) endings: Endings,
}

impl Tree {
    /// The tree of the first `size` values of `pair`, with endings of at most `max_ending` flips.
    pub(super) fn new(pair: &impl StackPair, size: usize, max_ending: usize) -> Self {
        let stack = pair.view(PairSide::First);
        let mut tree = Self::without_endings(stack, size);
        let inverse = Self::without_endings(pair.view(PairSide::Second), size);
        let (depth, endings) = inverse.top(MAX_ENDINGS, max_ending);
        tree.root.endings = (0..endings.len()).map(|index| 1 << index).sum();
        for (index, ending) in endings.iter().enumerate() {
            for join in inverse.path_to(ending, depth) {
                tree.endings.add(index, stack, join, join.cut_in(&inverse.neighbours).into());
            }
        }
        tree
    }

    fn without_endings(stack: impl StackView, size: usize) -> Self {
        let mut neighbours: PerSide<u8> = [[0; 2]; _];
        for place in 0..size {
            let (left, right) = (stack.value_at(place), stack.value_at(place + 1));
            (neighbours[left][1], neighbours[right][0]) = (right as u8, left as u8);
        }
        Self { root: Node::root(stack, size, u64::MAX), neighbours, endings: Endings::new() }
    }

    /// Goes down to `max_depth`, or until the next depth has more than `max_nodes`. Gives the depth
    /// that it reached, and all its nodes.
    pub(super) fn top(&self, max_nodes: usize, max_depth: usize) -> (usize, Vec<Node>) {
        let (mut nodes, mut expander) = (vec![self.root], Expander::new());
        for depth in 0..max_depth {
            let mut children = NodeList::default();
            for parents in nodes.chunks(BATCH) {
                expander.expand(self, parents, i8::MAX, &mut children);
            }
            if children.len() > max_nodes {
                return (depth, nodes);
            }
            nodes = children.to_vec();
        }
        (max_depth, nodes)
    }

    /// The joins from the root to `node`, which is at `depth`.
    pub(super) fn path_to(&self, node: &Node, depth: usize) -> impl Iterator<Item = Join> {
        node.directions(depth).scan(self.root, |node, direction| {
            let join = node.join(direction);
            *node = node.after(join, &self.neighbours);
            Some(join)
        })
    }
}
