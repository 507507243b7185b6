//! The operations that each instruction set implements.

/// The cells of a stack that has bit masks: up to 30 numbers, and padding.
pub(crate) const MASK_CELLS: usize = 32;

/// One way to compute with stacks. Every kernel gives the same results.
///
/// `values` is a stack counted from 0 and padded in order, and `places` is its inverse.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// Whether the masks are quicker than testing flips one by one. Only then do searches use them.
    const HAS_FAST_MASKS: bool;

    /// Runs `work` with this kernel's instructions enabled. Only code inlined into it has them.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// Writes the values and the places after a flip of `count`, which is from 1 to `N - 2`.
    ///
    /// `N` is 32, 64, 128 or 256.
    fn flip<const N: usize>(
        self,
        flipped: &mut [[u8; N]; 2],
        values: &[u8; N],
        places: &[u8; N],
        count: usize,
    );

    /// The flips that remove a gap. Bit `i` is for the flip of `i + 1`.
    fn join_mask(self, values: &[u8; MASK_CELLS]) -> u32;

    fn flip_masks(self, values: &[u8; MASK_CELLS], places: &[u8; MASK_CELLS]) -> FlipMasks;
}

/// What each flip of a stack would do. Bit `i` is for the flip of `i + 1`, which cuts the stack
/// after place `i`. Bits 30 and 31 mean nothing.
#[derive(Clone, Copy)]
pub(crate) struct FlipMasks {
    /// The cut is at a gap.
    pub(crate) gaps: u32,
    /// The front number would land beside one that is not consecutive to it.
    pub(crate) front_apart: u32,
    /// A join could follow, other than the same flip again.
    pub(crate) unlocked: u32,
    /// A long run starts at place `i`, and has a [backward link](crate::lower_bound) to the next.
    pub(crate) backward_links: u32,
}
