//! CFOP: a shortest cross, four pairs, and the last layer in two algorithms.
//!
//! The algorithms in the `.tsv` files are found by `scripts/find-cfop-algorithms`.

mod cross;
mod last_layer;
mod pairs;
mod stage;

use alloc::vec::Vec;

use self::cross::CrossSolver;
use self::stage::CfopStage;
use super::planner;
use super::solution::Stage;
use super::step_writer::StepWriter;

/// CFOP, with its algorithms sorted by the cases that they solve.
pub(super) struct Cfop {
    cross: CrossSolver,
    later: [CfopStage; 3],
}

impl Cfop {
    pub(super) fn new() -> Self {
        let later = [pairs::stage(), last_layer::oll(), last_layer::pll()];
        Self { cross: CrossSolver::new(), later }
    }

    /// Solves the cube of `writer`, from the bottom up.
    pub(super) fn stages(&self, writer: &mut StepWriter) -> Vec<Stage> {
        let cross = self.cross.stage(writer.cube());
        let stages: Vec<_> = [&cross].into_iter().chain(&self.later).collect();
        let plan = planner::plan(&stages, writer.cube());
        stages.iter().zip(plan).map(|(stage, actions)| stage.describe(&actions, writer)).collect()
    }
}
