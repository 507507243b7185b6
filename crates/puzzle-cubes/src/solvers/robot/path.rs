//! A few steps in one number.

use alloc::vec::Vec;

use crate::model::AxisTurn;

/// Steps of which no neighbours share an axis.
///
/// The two lowest bits are the axis of the last step. Above them each step has five bits, the last
/// step lowest: four for its turn, which are never 0, and one that tells the axis of the step before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Path(pub(super) u64);

/// The lowest seven bits of a path, by the axis of the step before its last, and by its last.
static CODES: [[u8; 64]; 4] = {
    let mut codes = [[0; 64]; 4];
    let mut index = 0;
    while index < 3 * AxisTurn::COUNT {
        let (before, step) = (index / AxisTurn::COUNT, index % AxisTurn::COUNT);
        let is_two_on = (step / 15 + 2) % 3 == before;
        codes[before][step] = (is_two_on as u8) << 6 | ((step % 15 + 1) * 4 + step / 15) as u8;
        index += 1;
    }
    codes
};

impl Path {
    pub(super) const MAX_STEPS: u8 = 12;

    /// The bits that this many steps take.
    pub(super) const fn bits(steps: u8) -> u32 {
        2 + 5 * steps as u32
    }

    #[inline(always)]
    pub(super) fn then(self, step: AxisTurn) -> Self {
        Self((self.0 >> 2) << 7 | u64::from(CODES[self.0 as usize % 4][step.index() % 64]))
    }

    /// The steps, from the last to the first.
    #[inline(always)]
    pub(super) fn backward(self) -> impl Iterator<Item = AxisTurn> {
        let mut rest = self;
        core::iter::from_fn(move || {
            let (axis, turn) = (rest.0 as usize % 4, rest.0 as usize / 4 % 16);
            rest = rest.parent();
            Some(AxisTurn::from_index(axis * 15 + turn.checked_sub(1)?))
        })
    }

    /// This path without its last step.
    #[inline(always)]
    pub(super) fn parent(self) -> Self {
        let later = (self.0 % 4) + 1 + (self.0 >> 6 & 1);
        Self((self.0 >> 7) << 2 | if later < 3 { later } else { later - 3 })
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
