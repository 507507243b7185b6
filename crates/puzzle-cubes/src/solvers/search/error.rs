use core::error::Error;
use core::fmt;

use puzzle_base::{Diagnostic, Halt};

use crate::model::Metric;
use crate::solvers::common::{Failure, SEVERAL_FACES};

/// Why a search has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A complete search proved that there is none within the maximum length.
    NoSolution {
        /// The maximum length.
        max_length: usize,
    },
    /// The nodes or the time ran out. A solution may still exist.
    OutOfBudget {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The stop hook ended the search.
    Stopped {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The search was not given the compact table of its metric.
    MissingTable {
        /// The metric of the search.
        metric: Metric,
    },
    /// The search was to leave out more than one face.
    SeveralFaces,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution { max_length } => {
                write!(f, "no solution has {max_length} moves or fewer")
            }
            Self::OutOfBudget { lower_bound } => write!(
                f,
                "the budget ran out before a solution within the limit was found; none has fewer \
                 than {lower_bound} moves"
            ),
            Self::Stopped { lower_bound } => write!(
                f,
                "stopped before a solution was found; none has fewer than {lower_bound} moves"
            ),
            Self::MissingTable { metric: Metric::Stm } => {
                f.write_str("two-phase search has no table for the stm metric")
            }
            Self::MissingTable { metric } => {
                write!(f, "a search in the {metric} metric needs that metric's compact table")
            }
            Self::SeveralFaces => f.write_str(SEVERAL_FACES),
        }
    }
}

impl Error for SolveError {}

#[doc(hidden)]
impl From<Failure> for SolveError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::NoSolution { max_length } => Self::NoSolution { max_length },
            Failure::Halted { halt: Halt::OutOfBudget, lower_bound } => {
                Self::OutOfBudget { lower_bound }
            }
            Failure::Halted { halt: Halt::Stopped, lower_bound } => Self::Stopped { lower_bound },
        }
    }
}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::NoSolution { .. } => "no_solution",
            Self::OutOfBudget { .. } => "out_of_budget",
            Self::Stopped { .. } => "stopped",
            Self::MissingTable { .. } => "missing_table",
            Self::SeveralFaces => "conflicting_options",
        }
    }
}
