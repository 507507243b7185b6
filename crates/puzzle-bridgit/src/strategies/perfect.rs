//! Perfect play. The choice depends on the position alone, and not on how it arose.

use alloc::vec::Vec;

use super::contracted_graph::ContractedGraph;
use crate::Board;
use crate::spanning_trees::{SpanningTrees, WinningMoves};

/// See [`Player::LOOKAHEAD`](crate::Player::LOOKAHEAD).
pub(crate) const LOOKAHEAD: usize = 1 << 20;

pub(crate) fn best_move(board: &Board, mut trees: SpanningTrees) -> Option<usize> {
    if board.is_finished() {
        return None;
    }
    let side = board.to_move();
    let winning = trees.winning_moves(board);
    let mut paths = ContractedGraph::new(board, side).shortest_paths();
    if !winning.is_empty() {
        paths.retain(|(cell, _)| winning.binary_search(cell).is_ok());
        let shortest = paths.iter().min_by(|one, other| one.1.rank(&other.1));
        return shortest.map(|&(cell, _)| cell);
    }
    ContractedGraph::new(board, side.opponent()).winning_cell().or_else(|| {
        paths.sort_by(|one, other| one.1.rank(&other.1));
        paths.truncate(LOOKAHEAD / board.size().cell_count());
        // The reply to a threat to win at once is obvious, so such a move loses every tie.
        paths.sort_by_key(|(_, paths)| paths.length == 2);
        let candidates: Vec<_> = paths.iter().map(|&(cell, _)| cell).collect();
        leaving_fewest_wins(board, &mut trees, &candidates)
    })
}

/// The first of `candidates` that leaves the opponent the fewest winning replies.
fn leaving_fewest_wins(
    board: &Board,
    trees: &mut SpanningTrees,
    candidates: &[usize],
) -> Option<usize> {
    let side = board.to_move();
    let (mut best, mut fewest) = (*candidates.first()?, usize::MAX);
    for &cell in candidates {
        trees.claim(cell, side);
        if let WinningMoves::Only(replies) = trees.wins(side.opponent())
            && replies.len() < fewest
        {
            (best, fewest) = (cell, replies.len());
        }
        trees.release(cell);
        if fewest == 1 {
            break;
        }
    }
    Some(best)
}
