//! The steps of one phase in one metric, and which may follow which.
//!
//! A step is an [`AxisTurn`] that the metric does not split any further within the phase. A *run*
//! is all that the latest steps on one axis add up to. Each run can be spelt in only one way, so
//! the search never tries both `R L` and `L R`.

use super::atlas::SYMMETRIES;
use super::memory::{Le, table_struct};
use crate::group::AxisTurn;

pub const MOST_STEPS: usize = 48;
/// The run before the first step. The others are the numbers of the axis turns.
pub const NO_RUN: u8 = AxisTurn::COUNT as u8;
pub const RUNS: usize = NO_RUN as usize + 1;

table_struct! {
    pub struct Step {
        pub turn: u8,
        pub cost: u8,
        /// Its face turns, as columns of the phase's move tables.
        pub columns: [u8; 2],
    }
}

impl Step {
    #[inline(always)]
    pub fn turn(self) -> AxisTurn {
        AxisTurn::from_index(self.turn.into())
    }
}

table_struct! {
    /// A set of steps has one bit for each, by its place in `list`.
    pub struct Steps {
        pub list: [Step; MOST_STEPS],
        pub count: Le<8>,
        /// For each run, the steps that may follow it, as each symmetry sees them.
        pub followers: [[Le<8>; SYMMETRIES]; RUNS],
        /// The run after each run and step.
        pub runs: [[u8; MOST_STEPS]; RUNS],
        /// For each symmetry, the step that it sees as each step.
        pub originals: [[u8; MOST_STEPS]; SYMMETRIES],
        /// For each turn, the steps that differ from it by a phase-2 turn.
        pub twins: [Le<8>; RUNS],
        /// The steps that phase 2 cannot use.
        pub leaving: Le<8>,
    }
}

impl Steps {
    #[inline]
    pub fn all(&self) -> &[Step] {
        &self.list[..self.count.get()]
    }

    /// The set of the steps whose turn passes `test`.
    pub fn such_that(&self, test: impl Fn(AxisTurn) -> bool) -> u64 {
        self.all().iter().rev().fold(0, |set, step| set << 1 | u64::from(test(step.turn())))
    }

    /// Whether any step uses its second column.
    #[inline]
    pub fn turns_two_faces(&self) -> bool {
        self.all().iter().any(|step| !step.turn().quarters().contains(&0))
    }

    #[inline(always)]
    pub fn after(&self, run: u8) -> u64 {
        self.followers[usize::from(run)][0].bits()
    }
}

/// The members of a set of steps, lowest first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
