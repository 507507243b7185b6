//! What the trees say about the game.

use alloc::vec::Vec;

use super::{FERRY, PLANS, Trees};
use crate::{Board, Side};

/// The moves that win for a side.
#[derive(Debug)]
pub(crate) enum Wins {
    /// The side would win even if it passed.
    All,
    /// These, in no order.
    Only(Vec<usize>),
}

impl Trees {
    /// Whether `side` wins if it moves first: whether a second ferry would be of no use to it.
    pub(crate) fn wins_moving_first(&mut self, side: Side) -> bool {
        let ferry = self.edges[FERRY];
        ferry.is_spare_of(side) || !ferry.is_need_of(side) && self.search(side, FERRY).is_none()
    }

    /// The moves that win for `side`, if it is to move.
    pub(crate) fn wins(&mut self, side: Side) -> Wins {
        let opponent = side.opponent();
        if !self.wins_moving_first(opponent) {
            return Wins::All;
        }
        if !self.wins_moving_first(side) {
            return Wins::Only(Vec::new());
        }
        // Whoever moves first wins, so the move must take a cell that the opponent cannot spare.
        self.with_surplus_closed(opponent, |trees| Wins::Only(trees.cells_behind_ferry(opponent)))
    }

    /// The legal moves of `board` that win, ascending.
    pub(crate) fn winning_moves(&mut self, board: &Board) -> Vec<usize> {
        match self.wins(board.to_move()) {
            Wins::All => board.legal_moves().collect(),
            Wins::Only(mut cells) => {
                cells.sort_unstable();
                cells
            }
        }
    }

    /// Where whoever moves first wins, the lowest cell that both sides rely on. It wins for either.
    pub(crate) fn contested_cell(&mut self) -> Option<usize> {
        let mut is_downs = alloc::vec![false; self.edges.len()];
        self.cells_behind_ferry(Side::Down).into_iter().for_each(|cell| is_downs[cell] = true);
        self.cells_behind_ferry(Side::Across).into_iter().filter(|&cell| is_downs[cell]).min()
    }

    /// The cells of two trees that join the shores of `side`, which must win even moving second.
    pub(crate) fn into_disjoint_pair(mut self, side: Side) -> [Vec<usize>; 2] {
        self.claim(FERRY, side.opponent());
        let mut cells = self.cells_behind_ferry(side);
        cells.sort_unstable();
        PLANS.map(|plan| {
            cells.iter().copied().filter(|&cell| self.edges[cell].holders[plan] == side).collect()
        })
    }

    /// The open cells that a side which wins moving first relies on.
    fn cells_behind_ferry(&mut self, side: Side) -> Vec<usize> {
        let chain = self.search(side, FERRY);
        debug_assert!(chain.is_none(), "{side} must win moving first");
        self.reached().filter(|&edge| edge != FERRY).collect()
    }
}
