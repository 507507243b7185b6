//! The steps of one phase in one metric, and which may follow which.
//!
//! A step is an [`AxisTurn`] that the metric does not split any further within the phase. A *run*
//! is the product of the latest consecutive steps on one axis. Only one sequence of steps is
//! allowed for each run, so the search never tries both `R L` and `L R`.

use super::memory::{LeUint, table_struct};
use super::move_tables::{MoveTables, Phase1Coordinates, Phase2Coordinates, SYMMETRIES};
use crate::group::AxisTurn;

pub const MAX_STEPS: usize = 48;
/// The run before the first step. The others are the numbers of the axis turns.
pub const NO_RUN: u8 = AxisTurn::COUNT as u8;
pub const RUNS: usize = NO_RUN as usize + 1;

table_struct! {
    /// One move of a phase's search.
    pub struct PhaseStep {
        pub turn: u8,
        pub cost: u8,
        /// Its face turns, as columns of the phase's move tables.
        pub columns: [u8; 2],
    }
}

impl PhaseStep {
    #[inline(always)]
    pub fn turn(self) -> AxisTurn {
        AxisTurn::from_index(self.turn.into())
    }

    /// `from` after this step of phase 1.
    #[inline]
    pub fn apply_phase1(
        self,
        move_tables: &MoveTables,
        from: Phase1Coordinates,
    ) -> Phase1Coordinates {
        move_tables.turn_phase1(move_tables.turn_phase1(from, self.columns[0]), self.columns[1])
    }

    /// `from` after this step of phase 2.
    #[inline]
    pub fn apply_phase2(
        self,
        move_tables: &MoveTables,
        from: Phase2Coordinates,
    ) -> Phase2Coordinates {
        move_tables.turn_phase2(move_tables.turn_phase2(from, self.columns[0]), self.columns[1])
    }
}

table_struct! {
    /// The steps of a phase, and their order. A set of steps has a bit for each index of `list`.
    pub struct PhaseMoves {
        pub list: [PhaseStep; MAX_STEPS],
        pub count: LeUint<8>,
        /// For each run and symmetry, the steps that may follow the run, in that symmetry's frame.
        pub followers: [[LeUint<8>; SYMMETRIES]; RUNS],
        /// The run after each run and step.
        pub runs: [[u8; MAX_STEPS]; RUNS],
        /// For each symmetry and step, the step that the symmetry maps to it.
        pub preimages: [[u8; MAX_STEPS]; SYMMETRIES],
        /// For each turn, the steps that differ from it by a phase-2 turn, as `R'` does from `R`.
        /// As the first pre-move, they all have the same phase-1 solutions.
        pub equivalents: [LeUint<8>; RUNS],
        /// The steps that phase 2 cannot use.
        pub non_phase2: LeUint<8>,
    }
}

impl PhaseMoves {
    #[inline]
    pub fn all(&self) -> &[PhaseStep] {
        &self.list[..self.count.get()]
    }

    /// The set of the steps whose turn passes `test`.
    pub fn steps_where(&self, test: impl Fn(AxisTurn) -> bool) -> u64 {
        self.all().iter().rev().fold(0, |set, step| set << 1 | u64::from(test(step.turn())))
    }

    /// Whether any step uses its second column.
    #[inline]
    pub fn turns_two_faces(&self) -> bool {
        self.all().iter().any(|step| !step.turn().quarters().contains(&0))
    }

    /// The steps that may follow `run`.
    #[inline(always)]
    pub fn after(&self, run: u8) -> u64 {
        self.followers[usize::from(run)][0].bits()
    }
}
