use crate::model::AxisTurn;

/// How a node was reached: its variant, its number of pre-moves, and then six bits for each step.
///
/// Carrying this is cheaper than carrying a state, which only the few leaves need.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedPath(u128);

impl PackedPath {
    pub(super) const fn new(variant: usize, premoves: usize) -> Self {
        Self((variant | premoves << 3) as u128)
    }

    #[inline(always)]
    pub(super) fn then(self, turn: AxisTurn) -> Self {
        Self(self.0 << 6 | turn.index() as u128)
    }

    /// Takes the last step off.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> AxisTurn {
        let last = AxisTurn::from_index(self.0 as usize % 64);
        self.0 >>= 6;
        last
    }

    /// The step with this number, in a path of `steps`.
    pub(super) fn step(self, number: usize, steps: usize) -> AxisTurn {
        Self(self.0 >> (6 * (steps - 1 - number))).pop()
    }

    /// The variant and the number of pre-moves, in a path of `steps`.
    #[inline(always)]
    pub(super) fn origin(self, steps: usize) -> (usize, usize) {
        let origin = (self.0 >> (6 * steps)) as usize;
        (origin % 8, origin / 8)
    }
}
