//! Picks the kernel at run time.

/// Evaluates `$work` with `$kernel` bound to the best kernel that `$simd` allows.
macro_rules! with_kernel {
    ($simd:expr, |$kernel:ident| $work:expr) => {
        match $simd {
            #[cfg(target_arch = "x86_64")]
            simd if simd.has_avx2() => {
                let $kernel = $crate::solvers::simd::Avx2::new(simd);
                $work
            }
            _ => {
                let $kernel = $crate::solvers::simd::Portable;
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

    use crate::model::{Cube, Cubies, Symmetry};
    use crate::solvers::simd::avx2::Avx2;
    use crate::solvers::simd::kernel::Kernel;
    use crate::solvers::simd::portable::Portable;

    /// The result of every kernel operation on two states.
    fn results<K: Kernel>(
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
                kernel.phase1_coordinates(state),
            )
        };
        let ranks = kernel.ranks(kernel.permute(one, other));
        std::format!(
            "{:?}",
            (read(kernel.then(one, other)), read(kernel.conjugate(one, by)), ranks)
        )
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
                prop_assert_eq!(results(vector, states, by), results(Portable, states, by));
            }
        }
    }
}
