//! Lehman's certificate of a win, and its checker, which uses nothing of the analysis.

use alloc::vec;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

use crate::graph::{SHORES, UnionFind};
use crate::{Board, Side};

/// Why a side wins: two trees of empty cells that share no cell and join the same piers, both
/// shores among them. Piers that the winner's own cells join count as one.
///
/// Whenever the opponent cuts one tree, a cell of the other reconnects it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    winner: Side,
    first_move: Option<usize>,
    trees: [Vec<usize>; 2],
}

impl Proof {
    /// An unchecked proof, for [`Proof::check`] to verify.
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
            let mut connected = UnionFind::new(size);
            for cell in board.cells_of(self.winner).chain(self.first_move) {
                connected.join(ends(cell));
            }
            if let Some(&cell) = tree.iter().find(|&&cell| connected.join(ends(cell)).is_none()) {
                return Err(ProofError::Ring(cell));
            }
            if !connected.are_joined(SHORES) {
                return Err(ProofError::ShoresApart);
            }
            let is_spanned =
                |cell| ends(cell).iter().all(|&end| connected.are_joined([end, SHORES[0]]));
            if let Some(cell) = tree_cells().find(|&cell| !is_spanned(cell)) {
                return Err(ProofError::NotSpanned(cell));
            }
        }
        Ok(())
    }
}

/// A flaw in a [`Proof`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofError {
    /// It has a first move for a side that is not to move.
    OutOfTurn(Side),
    /// A cell is off the board, taken or used twice.
    Unavailable(usize),
    /// A cell closes a cycle in its tree.
    Ring(usize),
    /// A tree does not join the shores.
    ShoresApart,
    /// The trees do not span the same piers.
    NotSpanned(usize),
}

impl fmt::Display for ProofError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfTurn(side) => {
                write!(f, "the proof has a first move, but {side} is not to move")
            }
            Self::Unavailable(cell) => {
                write!(f, "cell {cell} of the proof is off the board, taken or used twice")
            }
            Self::Ring(cell) => write!(f, "cell {cell} of the proof closes a ring in its tree"),
            Self::ShoresApart => f.write_str("a tree of the proof does not join the shores"),
            Self::NotSpanned(cell) => write!(
                f,
                "cell {cell} of the proof touches a pier that one of the trees does not reach"
            ),
        }
    }
}

impl Error for ProofError {}

impl Diagnostic for ProofError {
    fn kind(&self) -> &'static str {
        "bad_proof"
    }
}
