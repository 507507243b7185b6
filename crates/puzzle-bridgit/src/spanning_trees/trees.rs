//! The two partitions of the edges, the trees that they give each side, and one exchange of edges.

use alloc::vec::Vec;

use super::rooted_tree::RootedTree;
use crate::Side;
use crate::graph::{CellEdge, Pier};

/// The edge from shore to shore. Every other edge has the number of its cell.
pub(super) const SHORE_EDGE: usize = 0;

/// The indices of the two partitions.
pub(super) const PARTITIONS: [usize; 2] = [0, 1];

#[derive(Clone, Copy, Debug)]
pub(super) struct EdgeOwners {
    /// Whose tree it is in, in each partition.
    pub(super) owners: [Side; 2],
    /// Whether exchanges may move it. The edge of a claimed cell is not free.
    pub(super) is_free: bool,
}

impl EdgeOwners {
    /// Whether it is free, and in both trees of `side`.
    pub(super) fn is_in_both_trees(self, side: Side) -> bool {
        self.is_free && self.owners == [side; 2]
    }

    /// Whether it is free, and in neither tree of `side`.
    pub(super) fn is_in_neither_tree(self, side: Side) -> bool {
        self.is_in_both_trees(side.opponent())
    }
}

/// One side's graph, with its tree in each partition.
#[derive(Clone, Debug)]
pub(super) struct SideGraph {
    /// The piers that each edge joins.
    pub(super) ends: Vec<[Pier; 2]>,
    pub(super) trees: [RootedTree; 2],
}

impl SideGraph {
    fn exchange(&mut self, partition: usize, entering: usize, leaving: usize) {
        let with_ends = |edge: usize| CellEdge { cell: edge as u16, ends: self.ends[edge] };
        self.trees[partition].exchange(with_ends(entering), with_ends(leaving));
    }
}

/// An edge that could enter a side's tree in one partition, as it leaves the tree in the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct EnteringEdge {
    pub(super) edge: u16,
    pub(super) partition: u8,
    /// The index in the queue of the edge that would displace it. The search's first edge has none.
    pub(super) displaced_by: Option<u16>,
}

/// Two spanning trees for each side, which share as few free edges as possible.
#[derive(Clone, Debug)]
pub(crate) struct SpanningTrees {
    pub(super) edges: Vec<EdgeOwners>,
    pub(super) graphs: [SideGraph; 2],
    /// All that the last search for an augmenting path reached, in order.
    pub(super) queue: Vec<EnteringEdge>,
}

impl SpanningTrees {
    /// In one partition, `side` gets `entering` and gives `leaving` to the opponent.
    pub(super) fn exchange(
        &mut self,
        side: Side,
        partition: usize,
        entering: usize,
        leaving: usize,
    ) {
        self.edges[entering].owners[partition] = side;
        self.edges[leaving].owners[partition] = side.opponent();
        self.graphs[side as usize].exchange(partition, entering, leaving);
        self.graphs[side.opponent() as usize].exchange(partition, leaving, entering);
    }
}
