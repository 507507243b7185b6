//! A stack beside its inverse, which is how the solvers hold one.
//!
//! Each row gives the places of the other's values. A flip of the inverse is a flip at the *end* of
//! the solution, so a search can grow its solution from either side. The two are equally far from
//! sorted, so the row that was flipped last is simply kept first.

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

/// A row: the one that was flipped last, which at first is the stack, or its inverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Same,
    Other,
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
    let (mut near, mut far, mut is_inverse) = (Vec::new(), Vec::new(), false);
    for step in steps {
        is_inverse ^= step.side == Side::Other;
        if is_inverse { &mut far } else { &mut near }.push(step.count());
    }
    near.extend(far.iter().rev());
    near
}

/// What each flip of a stack of up to 30 would do. Bit `i` is for the cut after place `i`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cuts {
    /// The cut is at a gap.
    pub(crate) gaps: u32,
    /// The front number would land at a gap.
    pub(crate) front_apart: u32,
    /// A join could follow, other than the same flip again.
    pub(crate) unlocked: u32,
    /// A long run starts at `i`, with a number consecutive to the far end of a next long run.
    pub(crate) ties: u32,
}

/// Runs `work` with the vector instructions of `cpu`, which reach whatever is inlined into it.
///
/// It gets `cpu` back as a constant, so that its loops need not ask which code to run.
#[inline(always)]
pub(crate) fn accelerated<T>(cpu: Simd, work: impl FnOnce(Simd) -> T) -> T {
    if cpu.has_avx2() {
        #[cfg(target_arch = "x86_64")]
        return avx2::run(cpu, work);
    }
    work(Simd::PORTABLE)
}

pub(crate) trait Rows: Clone + Send + Sync {
    /// The first row, which is enough to tell two stacks apart.
    type Key: Clone + Eq + Send;

    /// How many stacks a search should work on together, so that the CPU can overlap them.
    const BATCH: usize;

    /// The rows of `numbers`, which count from 1.
    fn new(numbers: &[u16]) -> Self;

    fn side(&self, side: Side) -> impl Layout;

    /// Becomes `parent` after `step`.
    fn flip_from(&mut self, parent: &Self, step: Step, cpu: Simd);

    /// Whether there is vector code for [`Rows::join_masks`] and [`Rows::cuts`]. Else they are blank.
    #[inline(always)]
    fn has_masks(_cpu: Simd) -> bool {
        false
    }

    /// The joins of each row as masks like those of [`Cuts`].
    #[inline(always)]
    fn join_masks(&self, _cpu: Simd) -> [u32; 2] {
        [0; 2]
    }

    /// All flips of one side at a glance.
    #[inline(always)]
    fn cuts(&self, _side: Side, _cpu: Simd) -> Cuts {
        Cuts::default()
    }

    fn key(&self) -> &Self::Key;

    fn hash(&self) -> u64;

    /// The memory that both rows take.
    fn bytes(&self) -> usize;

    /// What finding the wastes of one stack counts as. It is the same with and without [`Cuts`].
    #[inline(always)]
    fn nodes_per_survey(size: usize) -> u64 {
        if size + PADDING <= 32 { 4 } else { size as u64 }
    }

    /// What one flip counts as, so that a node takes about the same time at any size.
    #[inline(always)]
    fn nodes_per_flip(&self) -> u64 {
        1 + self.bytes() as u64 / 128
    }
}

/// The row of `side`, and the row that gives the places of its values.
#[inline(always)]
fn facing<T>(rows: &[T; 2], side: Side) -> (&T, &T) {
    (&rows[side as usize], &rows[side as usize ^ 1])
}

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
