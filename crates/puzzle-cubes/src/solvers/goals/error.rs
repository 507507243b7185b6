use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

use super::limits::MAX_COUNT;
use crate::solvers::common::SEVERAL_FACES;

/// Why a search for shortest solutions gave none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// It is proved that none is short enough.
    NoSolution {
        /// The greatest length that was allowed.
        max_length: usize,
    },
    /// The nodes or the time ran out first.
    OutOfBudget {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The stop hook asked for it.
    Stopped,
    /// The number of solutions asked for is 0 or over [`MAX_COUNT`].
    BadCount(usize),
    /// More than one face was to be left out of the Pocket Cube's solver.
    SeveralFaces,
    /// It is proved that the moves that are allowed can never do it.
    Unreachable,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution { max_length } => {
                write!(f, "no solution has a length of {max_length} or less")
            }
            Self::OutOfBudget { lower_bound } => write!(
                f,
                "the budget ran out before a solution was found; none is shorter than {lower_bound}"
            ),
            Self::Stopped => f.write_str("the search was stopped"),
            Self::BadCount(count) => {
                write!(f, "the count of solutions must be from 1 to {MAX_COUNT}, not {count}")
            }
            Self::SeveralFaces => f.write_str(SEVERAL_FACES),
            Self::Unreachable => f.write_str("the moves that are allowed cannot solve this cube"),
        }
    }
}

impl Error for SolveError {}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::NoSolution { .. } => "no_solution",
            Self::OutOfBudget { .. } => "out_of_budget",
            Self::Stopped => "stopped",
            Self::BadCount(_) => "bad_count",
            Self::SeveralFaces => "conflicting_options",
            Self::Unreachable => "unreachable",
        }
    }
}
