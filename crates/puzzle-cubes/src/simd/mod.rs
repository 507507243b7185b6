//! What the searches do to a state, in vector registers and in plain code.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[allow(unsafe_code)]
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::Portable;

use crate::algebra::{Cubies, Symmetry};
use crate::tables::atlas::Orientation;
use crate::tables::coordinates::{self as coordinate, FLIP_BIT, SLICE_BIT};

/// One way to compute with states. Every kernel gives the same results.
pub(crate) trait Kernel: Copy + Sync {
    type State: Copy;

    /// Runs `work` with this kernel's instructions enabled. Only code inlined into it has them.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, cubies: &Cubies) -> Self::State;

    /// `first` and then `next`.
    fn then(self, first: Self::State, next: Self::State) -> Self::State;

    /// Like [`Kernel::then`], but leaves the orientations as junk.
    fn permute(self, first: Self::State, next: Self::State) -> Self::State;

    /// The eight corner bytes.
    fn corner_word(self, state: Self::State) -> u64;

    /// One bit of each of the twelve edges, gathered.
    fn edge_bits(self, state: Self::State, bit: u32) -> u32;

    /// The ranks of the corners, of the first eight edges and of the last four.
    fn ranks(self, state: Self::State) -> [usize; 3];

    /// The bits of `bits` at `places`, packed together.
    fn extract(self, bits: u32, places: u32) -> u32;

    /// Hints that this byte of `table` will soon be read.
    fn prefetch(self, table: &[u8], index: usize);

    /// Likewise for a byte that is read only once, and need not push others out of the cache.
    #[inline(always)]
    fn prefetch_once(self, table: &[u8], index: usize) {
        self.prefetch(table, index);
    }

    /// The image of `state` under `symmetry`, but for the twists of a reflection.
    #[inline(always)]
    fn carried(self, state: Self::State, symmetry: Symmetry) -> Self::State {
        let [before, after] = symmetry.sandwich();
        self.then(self.load(before), self.then(state, self.load(after)))
    }

    #[inline(always)]
    fn orientation(self, state: Self::State) -> Orientation {
        Orientation {
            twist: coordinate::twist(self.corner_word(state)) as u16,
            flip: coordinate::flip(self.edge_bits(state, FLIP_BIT)) as u16,
            slice: coordinate::slice(self.edge_bits(state, SLICE_BIT)) as u16,
        }
    }
}

/// Evaluates `$work` with `$kernel` bound to the best kernel that `$simd` allows.
macro_rules! with_kernel {
    ($simd:expr, |$kernel:ident| $work:expr) => {
        match $simd {
            #[cfg(target_arch = "x86_64")]
            simd if simd.has_avx2() => {
                let $kernel = $crate::simd::Avx2::new(simd);
                $work
            }
            _ => {
                let $kernel = $crate::simd::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_kernel;

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    extern crate std;

    use proptest::prelude::*;
    use puzzle_base::{Rng, Simd};

    use super::*;
    use crate::Cube;

    /// All that a kernel can tell of two states.
    fn readings<K: Kernel>(
        kernel: K,
        [one, other]: [Cubies; 2],
        by: Symmetry,
    ) -> std::string::String {
        let [one, other] = [kernel.load(&one), kernel.load(&other)];
        let read = |state| {
            let bits = [0, 1, 2, 3, 4].map(|bit| kernel.edge_bits(state, bit));
            (
                kernel.corner_word(state),
                bits,
                kernel.extract(bits[4], bits[3]),
                kernel.orientation(state),
            )
        };
        let ranks = kernel.ranks(kernel.permute(one, other));
        std::format!("{:?}", (read(kernel.then(one, other)), read(kernel.carried(one, by)), ranks))
    }

    proptest! {
        #[test]
        #[allow(unsafe_code)]
        fn the_vector_kernel_equals_the_portable_one(seed: u64, by in 0..48_usize) {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
                // SAFETY: the features were just detected.
                let vector = Avx2::new(unsafe { Simd::avx2() });
                let mut rng = Rng::from_seed(seed);
                let (states, by) = ([(); 2].map(|()| Cube::random(&mut rng).0), Symmetry::from_index(by));
                prop_assert_eq!(readings(vector, states, by), readings(Portable, states, by));
            }
        }
    }
}
