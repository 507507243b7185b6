//! The usual way to find the winning moves: one full decision for each candidate.

use puzzle_core::bridgit::{Board, Game, Side};

/// Who wins, with nothing known beforehand.
pub fn decide(board: Board) -> Side {
    Game::from(board).forced_winner()
}

pub fn winning_moves(board: &Board) -> Vec<usize> {
    let wins = |&cell: &usize| {
        let mut next = board.clone();
        next.play(cell).unwrap();
        decide(next) == board.to_move()
    };
    board.legal_moves().filter(wins).collect()
}
