use alloc::string::String;
use core::error::Error;
use core::fmt;
use core::ops::Range;

use puzzle_base::Diagnostic;

use crate::{Side, Size, SizeError};

/// A cell that cannot be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such cell.
    OffBoard {
        /// The number that was given.
        cell: usize,
        /// The size of the board.
        size: Size,
    },
    /// Somebody holds it.
    Taken {
        /// The cell.
        cell: usize,
        /// Who holds it.
        owner: Side,
    },
    /// A bridge is complete.
    GameOver {
        /// The cell.
        cell: usize,
        /// Whose bridge it is.
        winner: Side,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { cell, size } => write!(
                f,
                "cell {cell} is off the board: size {size} has cells 1 to {}",
                size.cell_count()
            ),
            Self::Taken { cell, owner } => write!(f, "cell {cell} is already taken by {owner}"),
            Self::GameOver { cell, winner } => {
                write!(f, "cell {cell} cannot be played: the game is over, and {winner} has won")
            }
        }
    }
}

impl Error for MoveError {}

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// A move of a list is illegal.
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
    #[non_exhaustive]
    Size {
        /// The place of the size.
        span: Range<usize>,
    },
    /// The text has something else where a cell, a side or a field should be.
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

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { number, error, .. } => write!(f, "move {number}: {error}"),
            Self::Cell { side, error, .. } => write!(f, "{side}'s cells: {error}"),
            Self::Size { .. } => write!(f, "{SizeError}"),
            Self::Syntax { expected, found, span } => {
                write!(f, "expected {expected} at character {}, but found {found}", span.start + 1)
            }
        }
    }
}

impl Error for PositionError {}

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
