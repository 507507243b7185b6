use super::error::SolveError;
use super::limits::{MAX_COUNT, MAX_LENGTH};
use crate::model::{Face, Metric};
use crate::solvers::common::Constraints;

/// Which shortest solutions are wanted. All the options combine.
///
/// The default is one solution of any length in the half-turn metric, with all six faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options(pub(crate) Constraints);

impl Options {
    /// The default options.
    pub const fn new() -> Self {
        Self(Constraints { count: Some(1), max_length: Some(MAX_LENGTH), ..Constraints::NONE })
    }

    /// The options that `constraints` amount to, since every search here is optimal.
    #[doc(hidden)]
    pub fn with_constraints(constraints: Constraints) -> Self {
        Self(Constraints { optimal: false, ..constraints })
            .count(constraints.wanted())
            .max_length(constraints.max_length.unwrap_or(MAX_LENGTH))
    }

    /// Searches, and counts lengths, in `metric`.
    pub const fn metric(self, metric: Metric) -> Self {
        Self(Constraints { metric, ..self.0 })
    }

    /// Never turns `face`. A goal's solver can leave out any number, and the Pocket Cube's one.
    pub const fn without(mut self, face: Face) -> Self {
        self.0.leave_out(face);
        self
    }

    /// Gives the `count` shortest solutions, from 1 to [`MAX_COUNT`].
    ///
    /// Solutions differ by more than the order of opposite faces, and none goes on once it has
    /// arrived. So a cube that is there already has one solution, the empty one.
    pub const fn count(self, count: usize) -> Self {
        Self(Constraints { count: Some(count), ..self.0 })
    }

    /// Gives no solution longer than `max_length`.
    pub fn max_length(self, max_length: usize) -> Self {
        Self(Constraints { max_length: Some(max_length.min(MAX_LENGTH)), ..self.0 })
    }

    /// The greatest length to search.
    pub(crate) fn longest(self) -> usize {
        self.0.max_length.unwrap_or(MAX_LENGTH)
    }

    pub(crate) fn check(self) -> Result<(), SolveError> {
        match self.0.wanted() {
            1..=MAX_COUNT => Ok(()),
            count => Err(SolveError::BadCount(count)),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
