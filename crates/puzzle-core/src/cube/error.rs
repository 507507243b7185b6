use super::cache::CacheError;
use super::{goals, search};
use crate::Diagnostic;

/// Why a cube has no solution under some options.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The options have no meaning together.
    #[error("{0}")]
    Conflict(&'static str),
    /// The search of the whole 3x3x3 found none.
    #[error(transparent)]
    Search(#[from] search::SolveError),
    /// The search for a goal, or of the Pocket Cube, found none.
    #[error(transparent)]
    Shortest(#[from] goals::SolveError),
    /// A table could not be had.
    #[error(transparent)]
    Table(#[from] CacheError),
}

impl From<search::TableError> for SolveError {
    fn from(error: search::TableError) -> Self {
        CacheError::from(error).into()
    }
}

impl Diagnostic for SolveError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Conflict(_) => "conflicting_options",
            Self::Search(error) => error.kind(),
            Self::Shortest(error) => error.kind(),
            Self::Table(error) => error.kind(),
        }
    }
}
