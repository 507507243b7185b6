//! Oliver Gross's pairing strategy.

use crate::{Board, Side};

/// The cell that has no partner.
const OPENING: usize = 1;

/// The unanswered cells in each side's pairing, updated at each move so that a reply needs no scan.
#[derive(Clone, Debug, Default)]
pub(crate) struct PairingState([UnansweredCells; 2]);

/// In one side's pairing, the held cells whose partner is not held by their owner's opponent.
#[derive(Clone, Copy, Debug, Default)]
struct UnansweredCells {
    count: usize,
    /// The sum of their numbers, which names the cell when there is just one.
    sum: usize,
}

impl UnansweredCells {
    fn mark(&mut self, cell: usize, is_unanswered: bool) {
        *self = if is_unanswered {
            Self { count: self.count + 1, sum: self.sum + cell }
        } else {
            Self { count: self.count - 1, sum: self.sum - cell }
        };
    }
}

impl PairingState {
    pub(crate) fn new(board: &Board) -> Self {
        let mut state = Self::default();
        for claim in board.claims() {
            let cell = claim.cell.into();
            for pairing in Side::ALL {
                if answer_to(board, pairing, cell, claim.side).is_none() {
                    state.0[pairing as usize].mark(cell, true);
                }
            }
        }
        state
    }

    /// Records that `owner` has taken `cell`.
    pub(crate) fn add(&mut self, board: &Board, cell: usize, owner: Side) {
        self.change(board, cell, owner, true);
    }

    /// Records that `owner` has given `cell` back.
    pub(crate) fn remove(&mut self, board: &Board, cell: usize, owner: Side) {
        self.change(board, cell, owner, false);
    }

    fn change(&mut self, board: &Board, cell: usize, owner: Side, is_held: bool) {
        for pairing in Side::ALL {
            let unanswered = &mut self.0[pairing as usize];
            match answer_to(board, pairing, cell, owner) {
                Some(partner) => unanswered.mark(partner, !is_held),
                None => unanswered.mark(cell, is_held),
            }
        }
    }

    /// The strategy's move, if the strategy leads to `board`.
    pub(crate) fn reply(&self, board: &Board) -> Option<usize> {
        let side = board.to_move();
        match self.0[side as usize] {
            UnansweredCells { count: 0, .. } if board.claims().is_empty() => Some(OPENING),
            UnansweredCells { count: 2, sum } if board.owner(OPENING) == Some(side) => {
                let unanswered = sum - OPENING;
                let is_opponents = board.owner(unanswered) == Some(side.opponent());
                board.size().partner(unanswered, side).filter(|_| is_opponents)
            }
            _ => None,
        }
    }
}

/// The partner of `owner`'s `cell` in one side's pairing, if `owner`'s opponent holds it.
fn answer_to(board: &Board, pairing: Side, cell: usize, owner: Side) -> Option<usize> {
    let partner = board.size().partner(cell, pairing)?;
    (board.owner(partner) == Some(owner.opponent())).then_some(partner)
}
