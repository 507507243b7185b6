//! Lehman's certificate of a win, and its checker, which uses nothing of the analysis.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::Diagnostic;

use crate::graph::{Groups, SHORES};
use crate::{Board, Side};

/// Why a side wins: two trees of empty cells that share no cell and join the same piers, both shores
/// among them. Piers that the winner's own cells join count as one.
///
/// Whenever the opponent cuts one tree, a cell of the other mends it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    winner: Side,
    first_move: Option<usize>,
    trees: [Vec<usize>; 2],
}

impl Proof {
    /// A claim, for [`Proof::check`] to judge.
    pub fn new(winner: Side, first_move: Option<usize>, trees: [Vec<usize>; 2]) -> Self {
        Self { winner, first_move, trees }
    }

    /// The side that is said to win.
    pub fn winner(&self) -> Side {
        self.winner
    }

    /// The cell that the winner takes first, if it is to move. The trees count it as held.
    pub fn first_move(&self) -> Option<usize> {
        self.first_move
    }

    /// The cells of the two trees. They are empty when the bridge is complete.
    pub fn trees(&self) -> [&[usize]; 2] {
        self.trees.each_ref().map(Vec::as_slice)
    }

    /// Verifies that this proves a win on `board`.
    ///
    /// # Errors
    ///
    /// With the first flaw.
    pub fn check(&self, board: &Board) -> Result<(), ProofError> {
        let size = board.size();
        if self.first_move.is_some() && board.to_move() != self.winner {
            return Err(ProofError::OutOfTurn(self.winner));
        }
        let tree_cells = || self.trees.iter().flatten().copied();
        let mut used = vec![false; size.cell_count() + 1];
        for cell in tree_cells().chain(self.first_move) {
            if !size.cells().contains(&cell) || board.owner(cell).is_some() || used[cell] {
                return Err(ProofError::Unavailable(cell));
            }
            used[cell] = true;
        }
        let ends = |cell| size.ends(cell, self.winner);
        for tree in &self.trees {
            let mut groups = Groups::new(size);
            for cell in board.cells_of(self.winner).chain(self.first_move) {
                groups.join(ends(cell));
            }
            if let Some(&cell) = tree.iter().find(|&&cell| groups.join(ends(cell)).is_none()) {
                return Err(ProofError::Ring(cell));
            }
            if !groups.are_joined(SHORES) {
                return Err(ProofError::ShoresApart);
            }
            let is_spanned =
                |cell| ends(cell).iter().all(|&end| groups.are_joined([end, SHORES[0]]));
            if let Some(cell) = tree_cells().find(|&cell| !is_spanned(cell)) {
                return Err(ProofError::NotSpanned(cell));
            }
        }
        Ok(())
    }
}

/// A flaw in a [`Proof`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// It has a first move for a side that is not to move.
    #[error("the proof has a first move, but {0} is not to move")]
    OutOfTurn(Side),
    /// A cell is not there to be used.
    #[error("cell {0} of the proof is off the board, taken or used twice")]
    Unavailable(usize),
    /// A tree is not a tree.
    #[error("cell {0} of the proof closes a ring in its tree")]
    Ring(usize),
    /// A tree is no bridge.
    #[error("a tree of the proof does not join the shores")]
    ShoresApart,
    /// The trees do not span the same piers.
    #[error("cell {0} of the proof touches a pier that one of the trees does not reach")]
    NotSpanned(usize),
}

impl Diagnostic for ProofError {
    fn kind(&self) -> &'static str {
        "bad_proof"
    }
}
