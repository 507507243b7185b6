//! Perfect play. The choice depends on the position alone, and not on how it arose.

use alloc::vec::Vec;

use super::Player;
use super::network::Network;
use crate::Board;
use crate::trees::{Trees, Wins};

pub(crate) fn best_move(board: &Board, mut trees: Trees) -> Option<usize> {
    if board.is_finished() {
        return None;
    }
    let side = board.to_move();
    let winning = trees.winning_moves(board);
    let mut routes = Network::new(board, side).routes();
    if !winning.is_empty() {
        routes.retain(|(cell, _)| winning.binary_search(cell).is_ok());
        let shortest = routes.iter().min_by(|one, other| one.1.rank(&other.1));
        return shortest.map(|&(cell, _)| cell);
    }
    Network::new(board, side.opponent()).winning_cell().or_else(|| {
        routes.sort_by(|one, other| one.1.rank(&other.1));
        routes.truncate(Player::LOOKAHEAD / board.size().cell_count());
        // A threat to win at once gives its answer away, so it loses every tie.
        routes.sort_by_key(|(_, routes)| routes.length == 2);
        let candidates: Vec<_> = routes.iter().map(|&(cell, _)| cell).collect();
        hardest_problem(board, &mut trees, &candidates)
    })
}

/// The first of `candidates` that leaves the opponent the fewest winning replies.
fn hardest_problem(board: &Board, trees: &mut Trees, candidates: &[usize]) -> Option<usize> {
    let side = board.to_move();
    let (mut hardest, mut fewest) = (*candidates.first()?, usize::MAX);
    for &cell in candidates {
        trees.claim(cell, side);
        if let Wins::Only(replies) = trees.wins(side.opponent())
            && replies.len() < fewest
        {
            (hardest, fewest) = (cell, replies.len());
        }
        trees.release(cell);
        if fewest == 1 {
            break;
        }
    }
    Some(hardest)
}
