use alloc::string::String;
use alloc::vec::Vec;

use crate::model::{Face, Grip, Moves, PieceSet, Turn};

/// A solution in stages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) stages: Vec<Stage>,
    pub(super) cross: Face,
}

impl Solution {
    /// All the stages of its method, in order. One that had nothing to do has no steps.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The face turns of all the stages, for the cube as it is first held.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.stages.iter().flat_map(Stage::turns)
    }

    /// The moves of all the stages, with their rotations.
    pub fn moves(&self) -> Moves {
        self.stages.iter().flat_map(Stage::moves).collect()
    }

    /// The face that it starts from, as the cube is first held.
    #[doc(hidden)]
    pub fn cross(&self) -> Face {
        self.cross
    }
}

/// A part of a method. It keeps what the earlier stages achieved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    pub(super) steps: Vec<Step>,
}

impl Stage {
    /// Its name, such as `cross` or `middle edges`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A sentence on what the stage achieves.
    pub fn purpose(&self) -> &'static str {
        self.purpose
    }

    /// Its steps in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The face turns of all its steps, for the cube as it is held before the first stage.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.steps.iter().flat_map(Step::turns)
    }

    /// The moves of all its steps, with their rotations.
    pub fn moves(&self) -> Moves {
        self.steps.iter().flat_map(Step::moves).collect()
    }
}

/// One standard sequence with the moves that set it up, or a few free moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub(super) look: String,
    pub(super) why: String,
    pub(super) sequence: Option<String>,
    pub(super) moves: Moves,
    /// How the cube is held before the step, compared with the start of the solution.
    pub(super) grip: Grip,
    pub(super) pieces: PieceSet,
}

impl Step {
    /// What to look for, and how to hold the cube, in its own colours. The layers method does not
    /// say, so there it is empty.
    pub fn look(&self) -> &str {
        &self.look
    }

    /// What the step achieves, and with which sequence.
    pub fn why(&self) -> &str {
        &self.why
    }

    /// The same as [`Step::why`].
    pub fn purpose(&self) -> &str {
        &self.why
    }

    /// The name of the sequence or the case that it uses, such as `Sune` or `OLL 27`, if it uses one.
    pub fn sequence(&self) -> Option<&str> {
        self.sequence.as_deref()
    }

    /// Its moves as a person makes them: with rotations, and named as the cube is then held.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Its face turns, for the cube as it is held before the first stage.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let back = self.grip.inverse();
        self.moves.turns().map(move |turn| back.0.turn(turn))
    }

    /// The pieces to look at, as they are named when the cube is held as before the first stage.
    pub fn pieces(&self) -> PieceSet {
        self.pieces
    }
}
