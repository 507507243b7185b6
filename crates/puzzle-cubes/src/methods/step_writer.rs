use super::colour_names::ColourNames;
use super::solution::Step;
use crate::model::{Cube, Grip, Moves, PieceSet};

/// What to say of a step. Faces and pieces are named as the cube is held at its end.
#[derive(Clone, Copy, Default)]
pub(super) struct StepText<'a> {
    /// A template for [`ColourNames::fill`], as `why` is.
    pub(super) look: &'a str,
    pub(super) why: &'a str,
    pub(super) sequence: Option<&'a str>,
    pub(super) pieces: PieceSet,
}

/// Words the steps of a solution in order, and follows the cube and its colours through them.
pub(super) struct StepWriter {
    cube: Cube,
    grip: Grip,
    names: ColourNames,
}

impl StepWriter {
    pub(super) fn new(cube: Cube, names: ColourNames) -> Self {
        Self { cube, grip: Grip::SAME, names }
    }

    /// The cube after the steps so far, as it is then held.
    pub(super) fn cube(&self) -> Cube {
        self.cube
    }

    /// The next step.
    pub(super) fn step(&mut self, moves: Moves, text: StepText) -> Step {
        let (before, change) = (self.grip, moves.grip());
        self.cube = self.cube.apply(&moves);
        self.grip = before.then(change);
        self.names = self.names.regrip(change);
        Step {
            look: self.names.fill(text.look),
            why: self.names.fill(text.why),
            sequence: text.sequence.map(Into::into),
            moves,
            grip: before,
            pieces: text.pieces.regrip(self.grip.inverse()),
        }
    }
}
