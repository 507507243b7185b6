use puzzle_cube_algebra::tables::coordinates::{self as coordinate, FLIP_BIT, SLICE_BIT};
use puzzle_cube_algebra::tables::move_tables::Phase1Coordinates;

use crate::model::Cubies;

/// One way to compute with states. Every kernel gives the same results.
pub(crate) trait Kernel: Copy + Sync {
    type State: Copy + Sync;

    /// Runs `work` with this kernel's instructions enabled. Only code inlined into it has them.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, cubies: &Cubies) -> Self::State;

    /// `first` and then `next`.
    fn then(self, first: Self::State, next: Self::State) -> Self::State;

    /// Like [`Kernel::then`], but the orientations of the result mean nothing.
    fn permute(self, first: Self::State, next: Self::State) -> Self::State;

    /// The eight corner bytes.
    fn corner_word(self, state: Self::State) -> u64;

    /// The bytes of the first eight edges, and of the last four.
    fn edge_words(self, state: Self::State) -> (u64, u32);

    /// One bit of each of the twelve edges, gathered.
    fn edge_bits(self, state: Self::State, bit: u32) -> u32;

    /// The ranks of the corners, of the first eight edges and of the last four.
    fn ranks(self, state: Self::State) -> [usize; 3];

    /// Hints that this byte of `table` will soon be read.
    fn prefetch(self, table: &[u8], index: usize);

    #[inline(always)]
    fn phase1_coordinates(self, state: Self::State) -> Phase1Coordinates {
        Phase1Coordinates {
            twist: coordinate::twist(self.corner_word(state)) as u16,
            flip: coordinate::flip(self.edge_bits(state, FLIP_BIT)) as u16,
            slice: coordinate::slice(self.edge_bits(state, SLICE_BIT)) as u16,
        }
    }
}
