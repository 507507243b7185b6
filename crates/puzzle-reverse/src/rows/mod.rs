//! A stack beside its inverse, which is how the solvers hold one.
//!
//! Each row gives the places of the other's values. A flip of the inverse is a flip at the *end* of
//! the solution, so a search can grow its solution from either side.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod narrow;
mod wide;

use alloc::vec::Vec;

use puzzle_base::Simd;

pub(crate) use narrow::Narrow;
pub(crate) use wide::Wide;

use crate::layout::Layout;

/// Cells that a row holds after the stack: the plate, and one more that makes the plate a run.
pub(crate) const PADDING: usize = 2;

/// An end of the solution, and so a row: the stack for its start, the inverse for its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Start,
    End,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::End];
}

/// A flip of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) side: Side,
    count: u16,
}

impl Step {
    #[inline(always)]
    pub(crate) fn new(side: Side, count: usize) -> Self {
        Self { side, count: count as u16 }
    }

    #[inline(always)]
    pub(crate) fn count(self) -> usize {
        self.count.into()
    }
}

/// The flips of the stack alone that do the work of `steps`, which sort it.
pub(crate) fn flips(steps: &[Step]) -> Vec<usize> {
    let on = |side| steps.iter().filter(move |step| step.side == side).map(|step| step.count());
    on(Side::Start).chain(on(Side::End).rev()).collect()
}

pub(crate) trait Rows: Clone + Send + Sync {
    /// One row, which is enough to tell two stacks apart.
    type Key: Clone + Eq + Send;

    /// How many stacks a search should work on together, so that the CPU can overlap them.
    const BATCH: usize;

    /// The rows of `numbers`, which count from 1.
    fn new(numbers: &[u16]) -> Self;

    fn side(&self, side: Side) -> impl Layout;

    /// Becomes `parent` after `step`.
    fn flip_from(&mut self, parent: &Self, step: Step, cpu: Simd);

    fn key(&self) -> &Self::Key;

    fn hash(&self) -> u64;

    /// The memory that both rows take.
    fn bytes(&self) -> usize;

    /// What one flip counts as, so that a node takes about the same time at any size.
    #[inline(always)]
    fn nodes_per_flip(&self) -> u64 {
        1 + self.bytes() as u64 / 256
    }
}

/// The row of `side`, and the row that gives the places of its values.
#[inline(always)]
fn facing<T>(rows: &[T; 2], side: Side) -> (&T, &T) {
    (&rows[side as usize], &rows[1 - side as usize])
}

#[inline(always)]
fn facing_mut<T>(rows: &mut [T; 2], side: Side) -> (&mut T, &mut T) {
    let [start, end] = rows;
    if side == Side::Start { (start, end) } else { (end, start) }
}

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
