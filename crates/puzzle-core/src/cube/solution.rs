use alloc::vec::Vec;
use core::{fmt, iter, slice};

use puzzle_cubes::common::SolutionData;
use puzzle_cubes::sol::Instructions;

use super::layers::{self, Stage};
use super::{Metric, Moves, Size, Turn};

/// Face turns that solve a cube as it is held, and what is known of their length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    data: SolutionData<Vec<Turn>>,
    metric: Metric,
    size: Size,
    layers: Option<layers::Solution>,
}

impl Solution {
    /// The face turns. No neighbours among them merge.
    pub fn turns(&self) -> &[Turn] {
        &self.data.turns
    }

    /// The face turns, one by one.
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Turn>> {
        self.data.turns.iter().copied()
    }

    /// The length in [`Solution::metric`].
    pub fn length(&self) -> usize {
        self.data.length
    }

    /// The metric of the search.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.data.lower_bound
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.data.length == self.data.lower_bound
    }

    /// Whether the search ran out of budget, or was stopped, before it had all that it wanted.
    pub fn was_cut_short(&self) -> bool {
        self.data.cut_short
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

    pub(super) fn new(data: SolutionData<Vec<Turn>>, metric: Metric, size: Size) -> Self {
        Self { data, metric, size, layers: None }
    }

    pub(super) fn of_layers(layers: layers::Solution) -> Self {
        let data = SolutionData::unproved(layers.turns().collect(), Metric::Htm);
        Self { layers: Some(layers), ..Self::new(data, Metric::Htm, Size::Three) }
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
