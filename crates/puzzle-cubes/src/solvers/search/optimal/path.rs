use puzzle_cube_algebra::TurnBuffer;

use crate::model::Turn;

/// Up to 30 turns, as the digits 1 to 18 of a number in base 19.
#[derive(Clone, Copy)]
pub(super) struct Path(u128);

impl Path {
    pub(super) const EMPTY: Self = Self(0);
    const BASE: u128 = Turn::ALL.len() as u128 + 1;

    /// This path, and then the turn of this index.
    #[inline(always)]
    pub(super) fn then(self, turn: usize) -> Self {
        Self(self.0 * Self::BASE + (turn + 1) as u128)
    }

    pub(super) fn turns(self) -> TurnBuffer {
        let rests = core::iter::successors(Some(self.0), |rest| Some(rest / Self::BASE));
        let last_first = rests.take_while(|&rest| rest > 0).map(|rest| rest % Self::BASE - 1);
        let undone: TurnBuffer =
            last_first.map(|turn| Turn::ALL[turn as usize].inverse()).collect();
        undone.inverse()
    }
}
