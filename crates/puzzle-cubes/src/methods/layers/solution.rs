use alloc::string::String;
use alloc::vec::Vec;

use crate::model::Turn;

/// A solution by the beginner's method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) stages: Vec<Stage>,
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
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    pub(super) steps: Vec<Step>,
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
    pub(super) purpose: String,
    pub(super) turns: Vec<Turn>,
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
