use alloc::string::String;
use core::ops::Range;

use puzzle_base::{Diagnostic, Halt};

use super::MAX_COUNT;
use crate::common::Failure;

/// Why a search for shortest solutions gave none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proved that none is short enough.
    #[error("no solution has a length of {max_length} or less")]
    NoSolution {
        /// The greatest length that was allowed.
        max_length: usize,
    },
    /// The nodes or the time ran out first.
    #[error("the budget ran out before a solution was found; none is shorter than {lower_bound}")]
    OutOfBudget {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The stop hook asked for it.
    #[error("the search was stopped")]
    Stopped,
    /// The number of solutions asked for is 0 or over [`MAX_COUNT`].
    #[error("the count of solutions must be from 1 to {MAX_COUNT}, not {0}")]
    BadCount(usize),
    /// More than one face was to be left out.
    #[error("{}", crate::search::SolveError::SeveralFaces)]
    SeveralFaces,
}

#[doc(hidden)]
impl From<Failure> for SolveError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::NoSolution { max_length } => Self::NoSolution { max_length },
            Failure::Halted { halt: Halt::OutOfBudget, lower_bound } => {
                Self::OutOfBudget { lower_bound }
            }
            Failure::Halted { halt: Halt::Stopped, .. } => Self::Stopped,
        }
    }
}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::NoSolution { .. } => "no_solution",
            Self::OutOfBudget { .. } => "out_of_budget",
            Self::Stopped => "stopped",
            Self::BadCount(_) => "bad_count",
            Self::SeveralFaces => "conflicting_options",
        }
    }
}

/// Text that names no [`Goal`](super::Goal) or no [`PieceSet`](super::PieceSet).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{excerpt:?} is not {}", .expected.description())]
pub struct ParseError {
    expected: Expected,
    excerpt: String,
    span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Goal,
    Face,
    Piece,
}

impl Expected {
    fn description(self) -> &'static str {
        match self {
            Self::Goal => "a goal: use cross, xcross, eo or eoline, alone or as in cross:U",
            Self::Face => "a face: use U, R, F, D, L or B",
            Self::Piece => "a piece: name an edge as in UF, or a corner as in URF",
        }
    }

    /// The error for `word`, which starts at character `start`.
    pub(super) fn but_found(self, word: &str, start: usize) -> ParseError {
        let span = start..start + word.chars().count();
        ParseError { expected: self, excerpt: word.chars().take(20).collect(), span }
    }
}

impl Diagnostic for ParseError {
    fn kind(&self) -> &'static str {
        match self.expected {
            Expected::Goal => "unknown_goal",
            Expected::Face => "unknown_face",
            Expected::Piece => "unknown_piece",
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        Some(self.span.clone())
    }
}
