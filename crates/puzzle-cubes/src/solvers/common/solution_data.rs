#[cfg(feature = "alloc")]
use alloc::vec::Vec;

#[cfg(feature = "alloc")]
use super::failure::Failure;
#[cfg(feature = "alloc")]
use crate::model::{Metric, Turn};

/// What a search gives: one or more solutions, best first, or why it has none.
#[cfg(feature = "alloc")]
pub type Outcome = Result<Vec<SolutionData<Vec<Turn>>>, Failure>;

/// The turns of a solution, on the heap or not, and what is known of their length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionData<T> {
    /// The face turns. No neighbours among them merge.
    pub turns: T,
    /// The length in the metric of the search.
    pub length: usize,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The search ran out of budget, or was stopped, before it had all that it wanted.
    pub cut_short: bool,
}

#[cfg(feature = "alloc")]
impl SolutionData<Vec<Turn>> {
    /// A solution that no search has proved anything of.
    pub fn unproved(turns: Vec<Turn>, metric: Metric) -> Self {
        let length = metric.length(turns.iter().copied());
        Self { turns, length, lower_bound: length.min(1), cut_short: false }
    }

    /// This solution, with what a search that did not find it has proved.
    #[must_use]
    pub fn with_bound(self, lower_bound: usize, cut_short: bool) -> Self {
        Self { lower_bound: lower_bound.min(self.length), cut_short, ..self }
    }

    /// Solutions of which the first is proved shortest.
    pub(crate) fn shortest_first(
        all: Vec<Vec<Turn>>,
        metric: Metric,
        cut_short: bool,
    ) -> Vec<Self> {
        let shortest = all.first().map_or(0, |best| metric.length(best.iter().copied()));
        let proved = |turns| Self::unproved(turns, metric).with_bound(shortest, cut_short);
        all.into_iter().map(proved).collect()
    }
}
