use alloc::vec::Vec;
use core::fmt;

use puzzle_cube_algebra::{Amount, Metric};

use super::move_sequence::Moves;
use super::single_move::Move;

/// What each move costs, written as in `R=1 R2=1.6`.
///
/// A cost is from 0.001 to 500, with at most three decimals. That of a quarter turn holds for the
/// other way too, and for the half turn as the metric counts it, unless those are named. Any other
/// move costs its length in the metric.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Costs(
    /// In thousandths, by the index of the move.
    Vec<(Move, u32)>,
);

impl Costs {
    /// The thousandths in a cost of 1.
    #[doc(hidden)]
    pub const UNIT: u32 = 1000;
    /// Twice this is the most that the search allows.
    pub(crate) const MAX: u32 = 500 * Self::UNIT;

    /// The costs of `named`, in thousandths.
    pub(crate) fn new(mut named: Vec<(Move, u32)>) -> Self {
        named.sort_by_key(|(step, _)| step.index());
        named.dedup();
        Self(named)
    }

    /// The moves that are named.
    #[doc(hidden)]
    pub fn named(&self) -> impl Iterator<Item = Move> {
        self.0.iter().map(|&(step, _)| step)
    }

    /// The cost of `moves`, in thousandths.
    #[doc(hidden)]
    pub fn total(&self, moves: &[Move], metric: Metric) -> u64 {
        moves.iter().map(|&step| u64::from(self.of(step, metric))).sum()
    }

    /// The cost of `step`, in thousandths.
    pub(crate) fn of(&self, step: Move, metric: Metric) -> u32 {
        let named = |step| self.0.iter().find(|named| named.0 == step).map(|named| named.1);
        let length = |step: Move| Moves::from_iter([step]).length(metric) as u32;
        let by_quarter = || {
            let quarters = [Amount::Clockwise, Amount::Counterclockwise].into_iter();
            let mut quarters = quarters.filter_map(|amount| step.with_quarters(amount as usize));
            quarters.find_map(|quarter| Some(named(quarter)? * length(step) / length(quarter)))
        };
        named(step).or_else(by_quarter).unwrap_or(length(step) * Self::UNIT)
    }
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for &(step, cost) in &self.0 {
            write!(f, "{separator}{step}={}", f64::from(cost) / f64::from(Self::UNIT))?;
            separator = " ";
        }
        Ok(())
    }
}

impl fmt::Debug for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Costs({self})")
    }
}
