use puzzle_base::{Diagnostic, Halt};

use crate::Metric;
use crate::common::Failure;

/// Why a search has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A complete search proved that there is none within the maximum length.
    #[error("no solution has {max_length} moves or fewer")]
    NoSolution {
        /// The maximum length.
        max_length: usize,
    },
    /// The nodes or the time ran out. A solution may still exist.
    #[error(
        "the budget ran out before a solution within the limit was found; none has fewer than \
         {lower_bound} moves"
    )]
    OutOfBudget {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The stop hook ended the search.
    #[error("stopped before a solution was found; none has fewer than {lower_bound} moves")]
    Stopped {
        /// No solution is shorter than this.
        lower_bound: usize,
    },
    /// The search was not given the compact table of its metric.
    #[error("a search in the {metric} metric needs that metric's compact table")]
    MissingTable {
        /// The metric of the search.
        metric: Metric,
    },
    /// The search was to leave out more than one face.
    #[error("{}", Self::SEVERAL_FACES)]
    SeveralFaces,
}

impl SolveError {
    #[doc(hidden)]
    pub const SEVERAL_FACES: &str =
        "only one face can be left out, since four cannot solve every cube";
}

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
