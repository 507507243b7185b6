use core::{fmt, iter, slice};

use puzzle_cube_algebra::{TurnBuffer, write_turns};

use crate::model::{Metric, Turn};
use crate::solvers::common::SolutionData;

/// What a [`Search`](super::Search) found.
#[derive(Clone, Copy, Default)]
pub struct Solution(pub(super) SolutionData<TurnBuffer>);

impl Solution {
    pub(super) fn new(sequence: &TurnBuffer, metric: Metric) -> Self {
        let length = metric.length(sequence.turns().iter().copied());
        Self(SolutionData { turns: *sequence, length, lower_bound: 0, cut_short: false })
    }

    #[cfg(feature = "alloc")]
    pub(super) fn on_heap(&self) -> SolutionData<alloc::vec::Vec<Turn>> {
        let SolutionData { length, lower_bound, cut_short, .. } = self.0;
        SolutionData { turns: self.turns().to_vec(), length, lower_bound, cut_short }
    }

    /// The face turns. No neighbours among them merge.
    pub fn turns(&self) -> &[Turn] {
        self.0.turns.turns()
    }

    /// The length in the metric of the search.
    pub fn length(&self) -> usize {
        self.0.length
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.0.lower_bound
    }

    /// Whether a complete search proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.0.length == self.0.lower_bound
    }

    /// Whether the search ran out of budget, or was stopped, before it had all that it wanted.
    pub fn was_cut_short(&self) -> bool {
        self.0.cut_short
    }

    /// The face turns, one by one.
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Turn>> {
        self.turns().iter().copied()
    }

    pub(super) fn sequence(&self) -> &TurnBuffer {
        &self.0.turns
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        (self.turns(), self.0.length, self.0.lower_bound)
            == (other.turns(), other.0.length, other.0.lower_bound)
    }
}

impl Eq for Solution {}

impl<'a> IntoIterator for &'a Solution {
    type Item = Turn;
    type IntoIter = iter::Copied<slice::Iter<'a, Turn>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_turns(self.iter(), f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("turns", &format_args!("{self}"))
            .field("length", &self.0.length)
            .field("lower_bound", &self.0.lower_bound)
            .finish_non_exhaustive()
    }
}
