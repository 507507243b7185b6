use core::error::Error;
use core::fmt;

use super::cache::CacheError;
use super::robot::RobotError;
use super::{goals, search};
use crate::{Diagnostic, HostError};

/// Why a cube has no solution under some options.
#[derive(Debug)]
#[non_exhaustive]
pub enum SolveError {
    /// The options have no meaning together.
    Conflict(&'static str),
    /// The search of the whole 3x3x3 found none.
    Search(search::SolveError),
    /// The search for a goal, or of the Pocket Cube, found none.
    Shortest(goals::SolveError),
    /// A table could not be had.
    Table(CacheError),
    /// The options need something that the host does not have.
    Host(HostError),
    /// The robot cannot solve the cube.
    Robot(RobotError),
}

impl SolveError {
    /// Whether the options are at fault, whatever the cube and the machine.
    #[doc(hidden)]
    pub fn is_misuse(&self) -> bool {
        matches!(self, Self::Conflict(_) | Self::Shortest(goals::SolveError::BadCount(_)))
    }

    /// Whether the work was stopped while it waited for a table.
    #[doc(hidden)]
    pub fn is_table_stopped(&self) -> bool {
        matches!(self, Self::Table(CacheError::Table(search::TableError::Stopped)))
    }

    /// The length that every solution has at least, if a search ended early and says.
    #[doc(hidden)]
    pub fn lower_bound(&self) -> Option<usize> {
        match *self {
            Self::Search(
                search::SolveError::OutOfBudget { lower_bound }
                | search::SolveError::Stopped { lower_bound },
            )
            | Self::Shortest(goals::SolveError::OutOfBudget { lower_bound }) => Some(lower_bound),
            _ => None,
        }
    }

    /// The error that this one wraps, or else the reason for the conflict.
    fn inner(&self) -> Result<&dyn Diagnostic, &'static str> {
        match self {
            Self::Conflict(reason) => Err(reason),
            Self::Search(error) => Ok(error),
            Self::Shortest(error) => Ok(error),
            Self::Table(error) => Ok(error),
            Self::Host(error) => Ok(error),
            Self::Robot(error) => Ok(error),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.inner() {
            Ok(error) => fmt::Display::fmt(error, f),
            Err(reason) => f.write_str(reason),
        }
    }
}

impl Error for SolveError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.inner().ok()?.source()
    }
}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        self.inner().map_or("conflicting_options", Diagnostic::kind)
    }
}

impl From<search::SolveError> for SolveError {
    fn from(error: search::SolveError) -> Self {
        Self::Search(error)
    }
}

impl From<goals::SolveError> for SolveError {
    fn from(error: goals::SolveError) -> Self {
        Self::Shortest(error)
    }
}

impl From<CacheError> for SolveError {
    fn from(error: CacheError) -> Self {
        Self::Table(error)
    }
}

impl From<search::TableError> for SolveError {
    fn from(error: search::TableError) -> Self {
        Self::Table(error.into())
    }
}

impl From<HostError> for SolveError {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}
