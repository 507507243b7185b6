use puzzle_base::U8x32;

use super::kernel::Kernel;
use super::portable::Portable;
use crate::model::Cubies;

/// The kernel for NEON and WebAssembly, with the edges in one register and the corners in another.
#[derive(Clone, Copy)]
pub(crate) struct Vector128;

impl Kernel for Vector128 {
    type State = U8x32;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, cubies: &Cubies) -> U8x32 {
        U8x32::from_halves(cubies.edges, cubies.corners)
    }

    #[inline(always)]
    fn then(self, first: U8x32, next: U8x32) -> U8x32 {
        let full_turn = U8x32::from_halves([0x20; 16], [0x30; 16]);
        let sum = self.permute(first, next) + (next & U8x32::splat(0x30));
        // Where the sum is under a full turn, the difference wraps to a large number, so the
        // minimum is the sum.
        sum.min(sum - full_turn)
    }

    #[inline(always)]
    fn permute(self, first: U8x32, next: U8x32) -> U8x32 {
        first.shuffle_halves(pieces(next))
    }

    #[inline(always)]
    fn corner_word(self, state: U8x32) -> u64 {
        state.to_words()[2]
    }

    #[inline(always)]
    fn edge_words(self, state: U8x32) -> (u64, u32) {
        let [first, last, ..] = state.to_words();
        (first, last as u32)
    }

    #[inline(always)]
    fn edge_bits(self, state: U8x32, bit: u32) -> u32 {
        let bit = U8x32::splat(1 << bit);
        (state & bit).equal(bit).bitmask() & 0xfff
    }

    #[inline(always)]
    fn ranks(self, state: U8x32) -> [usize; 3] {
        // Each eight bytes are ranked by themselves. The padding ascends, and so adds nothing.
        const PREVIOUS: [u8; 16] = [16, 0, 1, 2, 3, 4, 5, 6, 16, 8, 9, 10, 11, 12, 13, 14];
        let pieces = pieces(state);
        let (mut earlier, mut inversions) = (pieces, U8x32::splat(0));
        for _ in 1..8 {
            earlier = earlier.shuffle_halves(U8x32::from_halves(PREVIOUS, PREVIOUS));
            inversions = inversions - earlier.greater(pieces);
        }
        let [edges, slice, corners, _] = inversions.to_words();
        [from_factorial_base(corners), from_factorial_base(edges), from_factorial_base(slice)]
    }

    #[inline(always)]
    fn prefetch(self, table: &[u8], index: usize) {
        Portable.prefetch(table, index);
    }
}

/// `state` without its orientations.
#[inline(always)]
fn pieces(state: U8x32) -> U8x32 {
    state & U8x32::splat(15)
}

/// The sum of byte `i` of `digits` times the factorial of `i`.
#[inline(always)]
fn from_factorial_base(digits: u64) -> usize {
    // The top 16 bits of a product are the sum of four digits times their weights.
    let sum = |digits: u64, weights: u64| (digits & 0x00ff_00ff_00ff_00ff).wrapping_mul(weights);
    let even = sum(digits, (1 << 48) + (2 << 32) + (24 << 16) + 720);
    let odd = sum(digits >> 8, (1 << 48) + (6 << 32) + (120 << 16) + 5040);
    ((even + odd) >> 48) as usize
}
