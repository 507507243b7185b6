//! The usual way to find the winning moves: one full decision for each candidate.

use puzzle_core::bridgit::{Board, Game, Side};

/// Who wins, with nothing known beforehand.
pub fn decide(board: Board) -> Side {
    Game::from(board).forced_winner()
}

/// Those of `candidates` that win.
pub fn winning_moves(board: &Board, candidates: &[usize]) -> Vec<usize> {
    let wins = |&cell: &usize| {
        let mut next = board.clone();
        next.play(cell).unwrap();
        decide(next) == board.to_move()
    };
    candidates.iter().copied().filter(wins).collect()
}
