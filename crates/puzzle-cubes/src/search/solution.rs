use core::{fmt, iter, slice};

use crate::algebra::AxisTurn;
use crate::common::SolutionData;
use crate::{Metric, Turn};

/// More than any search can produce: 20 steps of phase 1, and a phase 2 that costs less.
const CAPACITY: usize = 80;

/// Face turns in which no neighbours merge, held without a heap.
#[derive(Clone, Copy)]
pub(super) struct Sequence {
    turns: [Turn; CAPACITY],
    count: u8,
}

impl Sequence {
    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns[..self.count.into()]
    }

    /// Adds `turn`, merging it into the turns of its axis at the end.
    fn push(&mut self, turn: Turn) {
        let same_axis =
            self.turns().iter().rev().take_while(|last| last.face.axis() == turn.face.axis());
        let start = self.turns().len() - same_axis.count();
        let mut merged = Some(AxisTurn::from(turn));
        for earlier in self.turns()[start..].iter().copied().map(AxisTurn::from) {
            merged = merged.map_or(Some(earlier), |run| run.merge(earlier));
        }
        self.count = start as u8;
        for turn in merged.into_iter().flat_map(AxisTurn::turns) {
            self.turns[usize::from(self.count)] = turn;
            self.count += 1;
        }
    }

    pub(super) fn inverse(&self) -> Self {
        self.turns().iter().rev().map(|turn| turn.inverse()).collect()
    }
}

impl Default for Sequence {
    fn default() -> Self {
        Self { turns: [Turn::ALL[0]; CAPACITY], count: 0 }
    }
}

impl FromIterator<Turn> for Sequence {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        let mut sequence = Self::default();
        turns.into_iter().for_each(|turn| sequence.push(turn));
        sequence
    }
}

/// Writes `turns` as `R U2 F'`.
pub(super) fn write_turns(
    turns: impl Iterator<Item = Turn>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let separators = iter::once("").chain(iter::repeat(" "));
    separators.zip(turns).try_for_each(|(separator, turn)| write!(f, "{separator}{turn}"))
}

/// What a [`Search`](super::Search) found.
#[derive(Clone, Copy, Default)]
pub struct Solution(pub(super) SolutionData<Sequence>);

impl Solution {
    pub(super) fn new(sequence: &Sequence, metric: Metric) -> Self {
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

    pub(super) fn sequence(&self) -> &Sequence {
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
