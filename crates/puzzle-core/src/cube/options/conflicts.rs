//! The options that have no meaning together.

use puzzle_cubes::common::Constraints;

use super::{Method, Options};
use crate::cube::goals::{self, MAX_COUNT};
use crate::cube::{Metric, Size, SolveError, search};

impl Options {
    /// Checks that the options have a meaning together, for a cube of `size`.
    ///
    /// # Errors
    ///
    /// With the two that conflict, a count or a cost that is out of range, or a time and no clock.
    pub fn check(&self, size: Size) -> Result<(), SolveError> {
        let Constraints { metric, without, is_without_several, max_length, count, optimal } =
            self.constraints;
        let wanted = self.constraints.wanted();
        if !(1..=MAX_COUNT).contains(&wanted) {
            return Err(goals::SolveError::BadCount(wanted).into());
        }
        // The two infinities would add up to NaN.
        let is_no_cost = |cost: f64| cost.is_nan() || cost == f64::NEG_INFINITY;
        let (layers, pocket) = (self.method == Method::Layers, size == Size::Two);
        let conflicts = [
            (is_without_several, search::SolveError::SEVERAL_FACES),
            (layers && optimal, "the layers method is not optimal"),
            (layers && max_length.is_some(), "the layers method takes no maximum length"),
            (layers && wanted > 1, "the layers method gives one solution, so it takes no count"),
            (layers && metric != Metric::Htm, "the layers method does not search in a metric"),
            (layers && without.is_some(), "the layers method cannot do without a face"),
            (layers && self.goal.is_some(), "the layers method solves the whole cube, not a goal"),
            (layers && pocket, "the layers method is for the 3x3x3, not size 2"),
            (pocket && self.goal.is_some(), "a goal is for the 3x3x3, not size 2"),
            (
                self.cost.is_some() && count.is_none(),
                "rank_by needs a count: it orders that many solutions",
            ),
            (
                self.cost.as_ref().is_some_and(|cost| self.turns().map(&**cost).any(is_no_cost)),
                "rank_by must give a number for each turn, and not NaN or minus infinity",
            ),
            (
                self.target.as_ref().is_some_and(|target| target.cube().size() != size),
                "the cube and the one to solve it to are of different sizes: name the size",
            ),
        ];
        match conflicts.into_iter().find(|&(applies, _)| applies) {
            Some((_, reason)) => Err(SolveError::Conflict(reason)),
            None => Ok(self.control.check()?),
        }
    }
}
