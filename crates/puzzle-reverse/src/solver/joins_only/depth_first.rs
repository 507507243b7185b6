//! One thread's walk down the tree: depth first, a batch of nodes at a time.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt};

use super::expander::{BATCH, Expander};
use super::node::Node;
use super::node_list::NodeList;
use super::pass::Pass;
use super::tree::Tree;

/// The most leaves that wait. Any more count as cut off, so that the pass proves nothing.
const MAX_LEAVES: usize = 1 << 18;

pub(super) struct DepthFirstSearch {
    /// The nodes of each depth that wait to be expanded. Those of the last are the leaves.
    levels: Vec<NodeList>,
    expander: Expander,
}

impl DepthFirstSearch {
    pub(super) fn new(leaf_depth: usize) -> Self {
        Self { levels: vec![NodeList::default(); leaf_depth + 1], expander: Expander::new() }
    }

    pub(super) fn push(&mut self, node: Node, depth: usize) {
        self.levels[depth].push(node);
    }

    pub(super) fn pop_leaf(&mut self) -> Option<Node> {
        self.levels.last_mut()?.pop(1).first().copied()
    }

    /// Expands the nodes at `top` and their descendants, counting them in `pass`. Below `top`, those
    /// that do not fill a batch are left waiting for more.
    #[inline(always)]
    pub(super) fn expand_from(
        &mut self,
        top: usize,
        tree: &Tree,
        pass: &mut Pass,
        gauge: &mut Gauge<'_>,
    ) -> Result<(), Halt> {
        let mut depth = top;
        loop {
            let least = if depth == top { 1 } else { BATCH };
            match &mut self.levels[depth..] {
                [parents, children, deeper @ ..] if parents.len() >= least => {
                    depth += 1;
                    let (batch, limit) = (parents.pop(BATCH), pass.max_long_runs(depth));
                    pass.cut_off += self.expander.expand(tree, batch, limit, children) as u64;
                    if deeper.is_empty() && children.len() > MAX_LEAVES {
                        pass.cut_off += children.pop(children.len() - MAX_LEAVES).len() as u64;
                    }
                    pass.nodes += batch.len() as u64;
                    gauge.spend(batch.len() as u64)?;
                }
                _ if depth == top => return Ok(()),
                _ => depth -= 1,
            }
        }
    }
}
