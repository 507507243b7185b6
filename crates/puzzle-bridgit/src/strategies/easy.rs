use alloc::vec::Vec;

use puzzle_base::Rng;

use super::network::Network;
use crate::Board;

/// A win, a block, or by the toss of a coin a cell of a shortest bridge or any cell at all.
pub(super) fn choose(board: &Board, rng: &mut Rng) -> Option<usize> {
    let side = board.to_move();
    let own = Network::new(board, side);
    let block = || Network::new(board, side.opponent()).winning_cell();
    own.winning_cell().or_else(block).or_else(|| {
        let cells: Vec<_> = if rng.below(2) == 0 {
            let routes = own.routes();
            let shortest = routes.iter().map(|(_, routes)| routes.length).min()?;
            let best = routes.iter().filter(|(_, routes)| routes.length == shortest);
            best.map(|&(cell, _)| cell).collect()
        } else {
            board.legal_moves().collect()
        };
        cells.get(rng.below(cells.len())).copied()
    })
}
