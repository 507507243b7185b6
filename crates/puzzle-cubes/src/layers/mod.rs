//! The beginner's method: layer by layer from the bottom, with a few sequences that people learn.
//!
//! ```
//! use puzzle_base::Rng;
//! use puzzle_cubes::{Cube, layers};
//!
//! let cube = Cube::random(&mut Rng::from_seed(1));
//! let solution = layers::solve(cube);
//! assert_eq!(solution.stages()[0].name(), "cross");
//! assert!(cube.apply(solution.turns()).is_solved());
//! ```

mod method;
mod plan;
mod play;

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Cube, Turn};

/// Solves `cube` as it is held, with face turns only. No two neighbouring turns merge.
pub fn solve(cube: Cube) -> Solution {
    Solution { stages: plan::stages(cube.0, &method::LESSONS) }
}

/// A solution by the beginner's method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    stages: Vec<Stage>,
}

impl Solution {
    /// The seven stages in order. One that had nothing to do has no steps.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The turns of all the stages.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.stages.iter().flat_map(Stage::turns)
    }
}

/// A part of the method. It keeps what the earlier stages achieved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    name: &'static str,
    purpose: &'static str,
    steps: Vec<Step>,
}

impl Stage {
    /// `cross`, `first-layer corners`, `middle edges`, `top cross`, `top face`, `top corners` or
    /// `top edges`.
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

    /// The turns of all its steps.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.steps.iter().flat_map(Step::turns)
    }
}

/// One standard sequence with the turn of the top that sets it up, or a few free turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    purpose: String,
    turns: Vec<Turn>,
}

impl Step {
    /// A sentence on what the step achieves, and with which sequence.
    pub fn purpose(&self) -> &str {
        &self.purpose
    }

    /// Its turns in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.turns.iter().copied()
    }
}
