use super::SolveError;
use crate::{Face, Metric};

/// The most solutions that one search gives.
pub const MAX_COUNT: usize = 10_000;

/// The greatest length that is searched. No shortest solution comes near it.
pub const MAX_LENGTH: usize = 60;

/// Which shortest solutions are wanted. All the options combine.
///
/// The default is one solution of any length in the half-turn metric, with all six faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) metric: Metric,
    pub(crate) without: Option<Face>,
    /// Two different faces were to be left out.
    is_without_several: bool,
    pub(crate) count: usize,
    pub(crate) max_length: usize,
}

impl Options {
    /// The default options.
    pub const fn new() -> Self {
        Self {
            metric: Metric::Htm,
            without: None,
            is_without_several: false,
            count: 1,
            max_length: MAX_LENGTH,
        }
    }

    /// Searches, and counts lengths, in `metric`.
    pub const fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Never turns `face`. A solver refuses to leave out two faces.
    pub const fn without(self, face: Face) -> Self {
        let is_second = matches!(self.without, Some(other) if other as u8 != face as u8);
        Self {
            without: Some(face),
            is_without_several: self.is_without_several || is_second,
            ..self
        }
    }

    /// Gives the `count` shortest solutions, from 1 to [`MAX_COUNT`].
    ///
    /// Solutions differ by more than the order of opposite faces, and none goes on once it has
    /// arrived. So a cube that is there already has one solution, the empty one.
    pub const fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Gives no solution longer than `max_length`.
    pub fn max_length(self, max_length: usize) -> Self {
        Self { max_length: max_length.min(MAX_LENGTH), ..self }
    }

    pub(crate) fn check(self) -> Result<(), SolveError> {
        match self.count {
            _ if self.is_without_several => Err(SolveError::SeveralFaces),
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
