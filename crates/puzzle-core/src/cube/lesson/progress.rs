use alloc::sync::Arc;

use super::plan::{Checkpoint, Plan, Position};
use crate::cube::Moves;
use crate::cube::layers::Solution;

/// Where the player is.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    pub(super) position: Position,
    pub(super) plan: Arc<Plan>,
    /// The last checkpoint of the plan that the player was at.
    pub(super) at: usize,
    /// The moves since then, if they have left the plan.
    pub(super) slip: Moves,
}

impl Progress {
    /// At the start of `solution`, which is for the cube of `position` as it is held.
    pub(super) fn new(position: Position, solution: Solution) -> Self {
        Self { position, plan: Arc::new(Plan::new(solution, position)), at: 0, slip: Moves::new() }
    }

    /// There is none once the cube is solved.
    pub(super) fn checkpoint(&self) -> Option<&Checkpoint> {
        self.plan.checkpoints.get(self.at).filter(|_| !self.position.as_held().is_solved())
    }

    /// The stage and the step.
    pub(super) fn place(&self) -> Option<(usize, usize)> {
        self.checkpoint().map(|at| (at.stage, at.step))
    }
}
