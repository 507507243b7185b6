use alloc::string::String;
use core::ops::Range;

use puzzle_base::Diagnostic;

use crate::{Side, Size, SizeError};

/// A cell that cannot be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such cell.
    #[error("cell {cell} is off the board: size {size} has cells 1 to {}", size.cell_count())]
    OffBoard {
        /// The number that was given.
        cell: usize,
        /// The size of the board.
        size: Size,
    },
    /// Somebody holds it.
    #[error("cell {cell} is already taken by {owner}")]
    Taken {
        /// The cell.
        cell: usize,
        /// Who holds it.
        owner: Side,
    },
    /// A bridge is complete.
    #[error("cell {cell} cannot be played: the game is over, and {winner} has won")]
    GameOver {
        /// The cell.
        cell: usize,
        /// Whose bridge it is.
        winner: Side,
    },
}

impl Diagnostic for MoveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::OffBoard { .. } => "off_board",
            Self::Taken { .. } => "cell_taken",
            Self::GameOver { .. } => "game_over",
        }
    }
}

/// A list of moves, a pair of sets or a text that makes no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A move of a list is illegal.
    #[error("move {number}: {error}")]
    #[non_exhaustive]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// What is wrong with it.
        error: MoveError,
        /// Its place, if the list was text.
        span: Option<Range<usize>>,
    },
    /// A cell of a set is off the board, or was given before.
    #[error("{side}'s cells: {error}")]
    #[non_exhaustive]
    Cell {
        /// Whose set it is.
        side: Side,
        /// What is wrong with the cell.
        error: MoveError,
        /// Its place, if the set was text.
        span: Option<Range<usize>>,
    },
    /// The text gives a size that no board has.
    #[error("{SizeError}")]
    #[non_exhaustive]
    Size {
        /// The place of the size.
        span: Range<usize>,
    },
    /// The text has something else where a cell, a side or a field should be.
    #[error("expected {expected} at character {}, but found {found}", span.start + 1)]
    #[non_exhaustive]
    Syntax {
        /// What should be there.
        expected: &'static str,
        /// The start of what is there, quoted and escaped.
        found: String,
        /// Its place.
        span: Range<usize>,
    },
}

impl Diagnostic for PositionError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Move { error, .. } | Self::Cell { error, .. } => error.kind(),
            Self::Size { .. } => SizeError.kind(),
            Self::Syntax { .. } => "bad_syntax",
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            Self::Move { span, .. } | Self::Cell { span, .. } => span.clone(),
            Self::Size { span } | Self::Syntax { span, .. } => Some(span.clone()),
        }
    }
}
