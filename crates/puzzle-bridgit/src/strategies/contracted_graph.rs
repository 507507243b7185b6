use alloc::vec::Vec;

use crate::graph::{CellEdge, Pier, SHORES};
use crate::{Board, Side, Size};

/// One side's graph, with each group of joined piers as one vertex and the empty cells as edges.
#[derive(Debug)]
pub(super) struct ContractedGraph {
    pub(super) size: Size,
    pub(super) shores: [Pier; 2],
    /// In the order of their cells.
    pub(super) edges: Vec<CellEdge>,
}

impl ContractedGraph {
    pub(super) fn new(board: &Board, side: Side) -> Self {
        let connected = board.connected_piers(side);
        let roots = |piers: [Pier; 2]| piers.map(|pier| connected.root(pier));
        let edges = board
            .legal_moves()
            .map(|cell| CellEdge { cell: cell as u16, ends: roots(board.size().ends(cell, side)) })
            .filter(|edge| edge.ends[0] != edge.ends[1]);
        Self { size: board.size(), shores: roots(SHORES), edges: edges.collect() }
    }

    /// The lowest cell that would complete the side's bridge.
    pub(super) fn winning_cell(&self) -> Option<usize> {
        let completes = |edge: &&CellEdge| edge.ends.iter().all(|end| self.shores.contains(end));
        self.edges.iter().find(completes).map(|edge| edge.cell.into())
    }
}
