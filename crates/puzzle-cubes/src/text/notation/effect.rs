use super::error::MovesError;
use super::parser::{self, MoveSink};
use crate::model::{Cube, Grip, Move, Size};

/// What a sequence does to a cube, in a fixed size however long the sequence is.
#[derive(Clone, Copy, Default)]
pub(super) struct NetEffect {
    /// What it makes of the solved cube, as held at the end.
    cube: Cube,
    grip: Grip,
}

impl NetEffect {
    pub(super) fn parse(text: &str, size: Size) -> Result<Self, MovesError> {
        parser::parse(text, size)
    }

    pub(super) fn on(&self, cube: Cube) -> Cube {
        cube.regrip(self.grip).then(self.cube)
    }

    fn then(&self, next: &Self) -> Self {
        Self { cube: next.on(self.cube), grip: self.grip.then(next.grip) }
    }
}

impl MoveSink for NetEffect {
    fn push(&mut self, step: Move) {
        *self = Self { cube: self.cube.apply([step]), grip: self.grip.then(step.grip()) };
    }

    fn append(&mut self, other: &Self, mut times: usize) {
        let mut power = *other;
        while times > 0 {
            if times % 2 == 1 {
                *self = self.then(&power);
            }
            (power, times) = (power.then(&power), times / 2);
        }
    }

    fn inverse(&self) -> Self {
        let grip = self.grip.inverse();
        Self { cube: self.cube.inverse().regrip(grip), grip }
    }
}
