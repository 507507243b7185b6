use core::error::Error;
use core::fmt;

use puzzle_base::Diagnostic;

/// Why a search has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// A complete search proved that there is none within the maximum length.
    NoSolution,
    /// The nodes ran out. A solution may still exist.
    OutOfBudget,
    /// The stop hook ended the search.
    Stopped,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSolution => "no solution is within the maximum length",
            Self::OutOfBudget => "the nodes ran out before a solution was found",
            Self::Stopped => "stopped before a solution was found",
        })
    }
}

impl Error for SolveError {}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::NoSolution => "no_solution",
            Self::OutOfBudget => "out_of_budget",
            Self::Stopped => "stopped",
        }
    }
}
