//! Compares each vector kernel with the portable one.

use puzzle_base::Rng;

use super::{FlipMasks, Kernel, MASK_CELLS, Portable, Vector128};

/// The values and the places of a stack with some of its parts reversed. A few reversals leave
/// long runs and backward links, and many leave a random stack.
fn stack<const N: usize>(rng: &mut Rng) -> [[u8; N]; 2] {
    let mut values: [u8; N] = core::array::from_fn(|place| place as u8);
    let (size, longest) = (1 + rng.below(N - 2), 2 + rng.below(N).min(rng.below(N)));
    for _ in 0..rng.below(N) {
        let start = rng.below(size);
        values[start..size.min(start + 1 + rng.below(longest))].reverse();
    }
    let mut places = [0; N];
    for (place, &value) in values.iter().enumerate() {
        places[usize::from(value)] = place as u8;
    }
    [values, places]
}

fn assert_same_flips<const N: usize>(vector: impl Kernel, rng: &mut Rng) {
    let [values, places] = stack::<N>(rng);
    for count in 1..=N - 2 {
        let [mut one, mut other] = [[[0; N]; 2]; 2];
        vector.flip(&mut one, &values, &places, count);
        Portable.flip(&mut other, &values, &places, count);
        assert_eq!(one, other, "a flip of {count} in {values:?}");
    }
}

fn masks(kernel: impl Kernel, [values, places]: &[[u8; MASK_CELLS]; 2]) -> [u32; 5] {
    let FlipMasks { gaps, front_apart, unlocked, backward_links } =
        kernel.flip_masks(values, places);
    let masks = [kernel.join_mask(values), gaps, front_apart, unlocked, backward_links];
    masks.map(|mask| mask & u32::MAX >> 2)
}

fn assert_equals_portable(vector: impl Kernel) {
    let rng = &mut Rng::from_seed(0);
    for _ in 0..20 {
        assert_same_flips::<32>(vector, rng);
        assert_same_flips::<64>(vector, rng);
        assert_same_flips::<128>(vector, rng);
        assert_same_flips::<256>(vector, rng);
    }
    for _ in 0..25_000 {
        let stack = stack(rng);
        assert_eq!(masks(vector, &stack), masks(Portable, &stack), "{:?}", stack[0]);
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
        assert_equals_portable(super::Avx2::new(unsafe { puzzle_base::Simd::avx2() }).unwrap());
    }
}
