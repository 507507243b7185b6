//! The steps of one phase in one metric, and which may follow which.
//!
//! A step is an [`AxisTurn`] that the metric does not split any further within the phase. A *run*
//! is all that the latest steps on one axis add up to. Each run can be spelt in only one way, so
//! the search never tries both `R L` and `L R`.

use bytemuck::{Pod, Zeroable};

use super::atlas::SYMMETRIES;
use super::memory::Le;
use crate::algebra::AxisTurn;

pub(crate) const MOST_STEPS: usize = 48;
/// The run before the first step. The others are the numbers of the axis turns.
pub(crate) const NO_RUN: u8 = AxisTurn::COUNT as u8;
pub(crate) const RUNS: usize = NO_RUN as usize + 1;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Step {
    pub(crate) turn: u8,
    pub(crate) cost: u8,
    /// Its face turns, as columns of the phase's move tables.
    pub(crate) columns: [u8; 2],
}

impl Step {
    #[inline(always)]
    pub(crate) fn turn(self) -> AxisTurn {
        AxisTurn::from_index(self.turn.into())
    }
}

/// A set of steps has one bit for each, by its place in `list`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Steps {
    pub(crate) list: [Step; MOST_STEPS],
    pub(crate) count: Le<8>,
    /// For each run, the steps that may follow it, as each symmetry sees them.
    pub(crate) followers: [[Le<8>; SYMMETRIES]; RUNS],
    /// The run after each run and step.
    pub(crate) runs: [[u8; MOST_STEPS]; RUNS],
    /// For each symmetry, the step that it sees as each step.
    pub(crate) originals: [[u8; MOST_STEPS]; SYMMETRIES],
    /// For each turn, the steps that differ from it by a phase-2 turn.
    pub(crate) twins: [Le<8>; RUNS],
    /// The steps that phase 2 cannot use.
    pub(crate) leaving: Le<8>,
}

impl Steps {
    pub(crate) fn all(&self) -> &[Step] {
        &self.list[..self.count.get()]
    }

    /// The set of the steps whose turn passes `test`.
    pub(crate) fn such_that(&self, test: impl Fn(AxisTurn) -> bool) -> u64 {
        self.all().iter().rev().fold(0, |set, step| set << 1 | u64::from(test(step.turn())))
    }

    /// Whether any step uses its second column.
    pub(crate) fn turns_two_faces(&self) -> bool {
        self.all().iter().any(|step| !step.turn().quarters().contains(&0))
    }

    #[inline(always)]
    pub(crate) fn after(&self, run: u8) -> u64 {
        self.followers[usize::from(run)][0].bits()
    }
}

/// The members of a set of steps, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
