//! Compares each vector kernel with the portable one.

use puzzle_base::Rng;
use puzzle_cube_algebra::tables::move_tables::Phase1Coordinates;

use super::{Kernel, Portable, Vector128};
use crate::model::{Cube, Cubies, Symmetry};

/// All that a kernel can read from a state.
#[derive(Debug, PartialEq)]
struct Readings {
    corners: u64,
    edges: (u64, u32),
    edge_bits: [u32; 5],
    coordinates: Phase1Coordinates,
    ranks: [usize; 3],
}

fn read<K: Kernel>(kernel: K, state: K::State) -> Readings {
    Readings {
        corners: kernel.corner_word(state),
        edges: kernel.edge_words(state),
        edge_bits: [0, 1, 2, 3, 4].map(|bit| kernel.edge_bits(state, bit)),
        coordinates: kernel.phase1_coordinates(state),
        ranks: kernel.ranks(state),
    }
}

/// The result of every kernel operation on two states.
fn results(kernel: impl Kernel, states: [Cubies; 2], by: Symmetry) -> ([Readings; 2], [usize; 3]) {
    let [one, other] = states.map(|state| kernel.load(&state));
    let [before, after] = by.conjugators().map(|state| kernel.load(&state));
    let composed = [kernel.then(one, other), kernel.then(before, kernel.then(one, after))];
    (composed.map(|state| read(kernel, state)), kernel.ranks(kernel.permute(one, other)))
}

fn assert_equals_portable(kernel: impl Kernel) {
    let rng = &mut Rng::from_seed(0);
    for by in (0..48).cycle().take(2400).map(Symmetry::from_index) {
        let states = [(); 2].map(|()| Cube::random(rng).0);
        assert_eq!(results(kernel, states, by), results(Portable, states, by), "{states:?}");
    }
}

#[test]
fn the_128_bit_kernel_equals_the_portable_one() {
    assert_equals_portable(Vector128);
}

#[test]
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
fn the_avx2_kernel_equals_the_portable_one() {
    extern crate std;
    use std::is_x86_feature_detected as has;

    if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
        // SAFETY: the features were just detected.
        assert_equals_portable(super::Avx2::new(unsafe { puzzle_base::Simd::avx2() }));
    }
}
