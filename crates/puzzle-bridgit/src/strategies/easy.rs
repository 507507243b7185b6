use alloc::vec::Vec;

use puzzle_base::Rng;

use super::contracted_graph::ContractedGraph;
use crate::Board;

/// A win, or else a block, or else a random cell: half the time one of a shortest bridge.
pub(crate) fn choose(board: &Board, rng: &mut Rng) -> Option<usize> {
    let side = board.to_move();
    let own = ContractedGraph::new(board, side);
    let block = || ContractedGraph::new(board, side.opponent()).winning_cell();
    own.winning_cell().or_else(block).or_else(|| {
        let cells: Vec<_> = if rng.below(2) == 0 {
            let paths = own.shortest_paths();
            let shortest = paths.iter().map(|(_, paths)| paths.length).min()?;
            let best = paths.iter().filter(|(_, paths)| paths.length == shortest);
            best.map(|&(cell, _)| cell).collect()
        } else {
            board.legal_moves().collect()
        };
        cells.get(rng.below(cells.len())).copied()
    })
}
