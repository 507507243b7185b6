//! The game solved by trying everything.

use std::collections::HashMap;

use puzzle_bridgit::{Board, Side};

use crate::after;

#[derive(Default)]
pub struct Minimax(HashMap<(Side, [u64; 2]), Side>);

impl Minimax {
    pub fn winner(&mut self, board: &Board) -> Side {
        let side = board.to_move();
        let key = (side, Side::ALL.map(|side| board.cells_of(side).map(|cell| 1 << cell).sum()));
        if let Some(winner) = board.winner().or_else(|| self.0.get(&key).copied()) {
            return winner;
        }
        let wins = board.legal_moves().any(|cell| self.winner(&after(board, cell)) == side);
        let winner = if wins { side } else { side.opponent() };
        self.0.insert(key, winner);
        winner
    }

    pub fn winning_moves(&mut self, board: &Board) -> Vec<usize> {
        let side = board.to_move();
        board.legal_moves().filter(|&cell| self.winner(&after(board, cell)) == side).collect()
    }
}
