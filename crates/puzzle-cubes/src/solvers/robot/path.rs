//! A few steps in one number.

use alloc::vec::Vec;

use crate::model::AxisTurn;

/// Steps of which no neighbours share an axis.
///
/// The two lowest bits are the axis of the last step. Above them each step has five bits, the last
/// step lowest: four for its turn, which are never 0, and one that tells the axis of the step before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Path(pub(super) u64);

impl Path {
    pub(super) const MAX_STEPS: u8 = 12;

    /// The bits that this many steps take.
    pub(super) const fn bits(steps: u8) -> u32 {
        2 + 5 * steps as u32
    }

    #[inline(always)]
    pub(super) fn then(self, step: AxisTurn) -> Self {
        let (axis, turn) = (step.axis() as u64, step.index() as u64 % 15 + 1);
        let is_higher_of_two = self.0 & 3 > u64::from(axis == 0);
        Self(((self.0 >> 2) << 5 | u64::from(is_higher_of_two) << 4 | turn) << 2 | axis)
    }

    /// The steps, from the last to the first.
    #[inline(always)]
    pub(super) fn backward(self) -> impl Iterator<Item = AxisTurn> {
        let (mut axis, mut rest) = (self.0 as usize & 3, self.0 >> 2);
        core::iter::from_fn(move || {
            let step = AxisTurn::from_index(axis * 15 + (rest as usize & 15).checked_sub(1)?);
            axis = if rest & 16 == 0 { usize::from(axis == 0) } else { 2 - axis / 2 };
            rest >>= 5;
            Some(step)
        })
    }

    /// This path without its last step.
    pub(super) fn parent(self) -> Self {
        let axis = self.backward().nth(1).map_or(0, AxisTurn::axis);
        Self((self.0 >> 7) << 2 | axis as u64)
    }

    /// The steps that undo these, in order.
    #[inline(always)]
    pub(super) fn undoing(self) -> impl Iterator<Item = AxisTurn> {
        self.backward().map(AxisTurn::inverse)
    }

    pub(super) fn steps(self) -> Vec<AxisTurn> {
        let mut steps: Vec<_> = self.backward().collect();
        steps.reverse();
        steps
    }
}

#[cfg(test)]
mod tests {
    use puzzle_base::Rng;

    use super::*;

    #[test]
    fn steps_read_back() {
        let rng = &mut Rng::from_seed(1);
        for length in (0..=usize::from(Path::MAX_STEPS)).cycle().take(1000) {
            let mut steps: Vec<_> = (0..99).map(|_| AxisTurn::from_index(rng.below(45))).collect();
            steps.dedup_by_key(|step| step.axis());
            steps.truncate(length);
            assert_eq!(steps.iter().copied().fold(Path::default(), Path::then).steps(), steps);
        }
    }
}
