use std::{fmt, iter, slice};

use super::layers::{self, Stage};
use super::sol::Instructions;
use super::{Metric, Moves, Size, Turn, goals, search};

/// Face turns that solve a cube as it is held, and what is known of their length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    turns: Vec<Turn>,
    metric: Metric,
    size: Size,
    length: usize,
    lower_bound: usize,
    cut_short: bool,
    layers: Option<layers::Solution>,
}

impl Solution {
    /// The face turns. No neighbours among them merge.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The face turns, one by one.
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Turn>> {
        self.turns.iter().copied()
    }

    /// The length in [`Solution::metric`].
    pub fn length(&self) -> usize {
        self.length
    }

    /// The metric of the search.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.length == self.lower_bound
    }

    /// Whether the search ran out of budget, or was stopped, before it had all that it wanted.
    pub fn was_cut_short(&self) -> bool {
        self.cut_short
    }

    /// The stages of the layers method. Any other solution has none.
    pub fn stages(&self) -> &[Stage] {
        self.layers.as_ref().map_or(&[], layers::Solution::stages)
    }

    /// The solution in plain language, as a `.SOL` file has it.
    pub fn instructions(&self) -> Instructions {
        let in_stages = self.layers.as_ref().map(Instructions::in_stages);
        in_stages.unwrap_or_else(|| Instructions::new(self)).size(self.size)
    }

    pub(super) fn of_search(found: &search::Solution, metric: Metric) -> Self {
        Self {
            lower_bound: found.lower_bound(),
            cut_short: found.was_cut_short(),
            ..Self::unproved(found.turns().to_vec(), metric)
        }
    }

    pub(super) fn of_layers(layers: layers::Solution) -> Self {
        let solution = Self::unproved(layers.turns().collect(), Metric::Htm);
        Self { layers: Some(layers), ..solution }
    }

    pub(super) fn of_outcome(
        found: Vec<puzzle_cubes::common::SolutionData<Vec<Turn>>>,
        metric: Metric,
        size: Size,
    ) -> Vec<Self> {
        let view = |data: puzzle_cubes::common::SolutionData<_>| Self {
            size,
            lower_bound: data.lower_bound,
            cut_short: data.cut_short,
            ..Self::unproved(data.turns, metric)
        };
        found.into_iter().map(view).collect()
    }

    /// Solutions of which the first is proved shortest.
    pub(super) fn of_shortest(found: &goals::Solutions, metric: Metric, size: Size) -> Vec<Self> {
        let (lower_bound, cut_short) =
            (metric.length(found.best().iter().copied()), !found.is_complete());
        let proved = |turns| Self { size, lower_bound, cut_short, ..Self::unproved(turns, metric) };
        found.all().iter().cloned().map(proved).collect()
    }

    /// This solution, with what a search that ended before it found one has proved.
    pub(super) fn at_least(self, lower_bound: usize, cut_short: bool) -> Self {
        Self { lower_bound: lower_bound.min(self.length), cut_short, ..self }
    }

    pub(super) fn unproved(turns: Vec<Turn>, metric: Metric) -> Self {
        let length = metric.length(turns.iter().copied());
        let lower_bound = length.min(1);
        Self {
            turns,
            metric,
            size: Size::Three,
            length,
            lower_bound,
            cut_short: false,
            layers: None,
        }
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = Turn;
    type IntoIter = iter::Copied<slice::Iter<'a, Turn>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().collect::<Moves>().fmt(f)
    }
}
