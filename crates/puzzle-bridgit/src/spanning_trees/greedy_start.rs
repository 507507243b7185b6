//! Builds the trees of a position from nothing: greedily, and then by augmenting paths.

use alloc::vec;
use alloc::vec::Vec;

use super::rooted_tree::RootedTree;
use super::trees::{EdgeOwners, PARTITIONS, SHORE_EDGE, SideGraph, SpanningTrees};
use crate::graph::{CellEdge, Pier, SHORES, UnionFind};
use crate::{Board, Side, Size};

impl SpanningTrees {
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let ends = Side::ALL.map(|side| {
            let cells = size.cells().map(|cell| size.ends(cell, side));
            core::iter::once(SHORES).chain(cells).collect::<Vec<_>>()
        });
        let edges = greedy_partitions(board, &ends[Side::Down as usize]);
        let [down, across] = ends;
        let graphs = [(Side::Down, down), (Side::Across, across)]
            .map(|(side, ends)| SideGraph::new(size, side, ends, &edges));
        let mut trees = Self { edges, graphs, queue: Vec::new() };
        // Only for its side effect, which is to apply every augmenting path.
        trees.with_surplus_fixed(Side::Down, |_| ());
        trees
    }
}

impl SideGraph {
    fn new(size: Size, owner: Side, ends: Vec<[Pier; 2]>, edges: &[EdgeOwners]) -> Self {
        let trees = PARTITIONS.map(|partition| {
            let held = (0..edges.len()).filter(|&edge| edges[edge].owners[partition] == owner);
            let with_ends = |edge: usize| CellEdge { cell: edge as u16, ends: ends[edge] };
            RootedTree::new(size, &held.map(with_ends).collect::<Vec<_>>())
        });
        Self { ends, trees }
    }
}

/// Two partitions that agree with `board`, grown greedily from `down`'s cells to differ widely.
fn greedy_partitions(board: &Board, ends: &[[Pier; 2]]) -> Vec<EdgeOwners> {
    let mut edges = vec![EdgeOwners { owners: [Side::Across; 2], is_free: true }; ends.len()];
    let mut held = UnionFind::new(board.size());
    for claim in board.claims() {
        let owner = if claim.closes_cycle() { claim.side.opponent() } else { claim.side };
        edges[usize::from(claim.cell)] = EdgeOwners { owners: [owner; 2], is_free: false };
        if owner == Side::Down {
            held.join(ends[usize::from(claim.cell)]);
        }
    }
    let free: Vec<_> = (SHORE_EDGE..edges.len()).filter(|&edge| edges[edge].is_free).collect();
    for partition in PARTITIONS {
        let is_favoured = |edge: &usize| match partition {
            0 => is_in_staircase(board.size(), *edge),
            _ => edges[*edge].owners[0] == Side::Across,
        };
        let (favoured, others): (Vec<_>, Vec<_>) = free.iter().copied().partition(is_favoured);
        let mut groups = held.clone();
        for edge in favoured.into_iter().chain(others) {
            if groups.join(ends[edge]).is_some() {
                edges[edge].owners[partition] = Side::Down;
            }
        }
    }
    edges
}

/// Whether `edge` is in a certain spanning tree of the empty board, whose complement is one too.
///
/// The tree has the cells that run down from the top as far as the diagonal, and those that run
/// sideways below it.
fn is_in_staircase(size: Size, edge: usize) -> bool {
    size.place(edge).is_some_and(|(row, column)| (row % 2 == 1) == (row <= column))
}
