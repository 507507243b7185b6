use alloc::string::String;

use crate::cube::Moves;

/// One thing that a robot can do.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub(super) name: String,
    pub(super) from: String,
    pub(super) to: String,
    pub(super) moves: Moves,
    /// The moves as the robot's file has them.
    pub(super) written: String,
    pub(super) seconds: f64,
}

// Its seconds are never NaN.
impl Eq for Action {}

impl Action {
    /// Its name, which no other action from the same state has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The state in which the robot can do it.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// The state after it.
    pub fn to(&self) -> &str {
        &self.to
    }

    /// What it does to the cube, as seen from the robot's front.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How long it takes.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}
