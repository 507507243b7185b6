//! Flips in AVX2 registers.
#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m256i, _mm256_add_epi8, _mm256_blendv_epi8, _mm256_cmpeq_epi8, _mm256_loadu_si256,
    _mm256_loadu2_m128i, _mm256_min_epu8, _mm256_set1_epi8, _mm256_setzero_si256,
    _mm256_shuffle_epi8, _mm256_storeu_si256, _mm256_sub_epi8, _mm256_subs_epu8,
};

use puzzle_base::Simd;

use super::{Narrow, Step, Wide, facing};

#[inline(always)]
pub(super) fn flip_narrow<const N: usize>(
    child: &mut Narrow<N>,
    parent: &Narrow<N>,
    step: Step,
    cpu: Simd,
) {
    assert!(cpu.has_avx2());
    // SAFETY: the token proves that the CPU has AVX2.
    unsafe { narrow(child, parent, step) }
}

#[inline(always)]
pub(super) fn flip_wide(child: &mut Wide, parent: &Wide, step: Step, cpu: Simd) {
    assert!(cpu.has_avx2());
    // SAFETY: the token proves that the CPU has AVX2.
    unsafe { wide(child, parent, step) }
}

#[target_feature(enable = "avx2")]
fn wide(child: &mut Wide, parent: &Wide, step: Step) {
    child.flip_portably(parent, step);
}

#[inline]
#[target_feature(enable = "avx2")]
fn narrow<const N: usize>(child: &mut Narrow<N>, parent: &Narrow<N>, step: Step) {
    let (values, places) = facing(&parent.0, step.side);
    let count = step.count() % N;
    let counts = _mm256_set1_epi8(count as i8);
    let (zero, minus_one) = (_mm256_setzero_si256(), _mm256_set1_epi8(-1));
    let in_lane = load(&core::array::from_fn(|cell| cell as u8 % 16));

    for (index, old) in values.as_chunks().0.iter().enumerate() {
        // A shuffle stays within 16 bytes, so each lane loads the window that it takes from.
        let first = 32 * index;
        let window = |end: usize| &values[count.saturating_sub(end).min(N - 16)..][..16];
        let (low, high) = (window(first + 16), window(first + 32));
        // SAFETY: each slice holds 16 bytes.
        let windows = unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) };
        let lane_start = load(&core::array::from_fn(|cell| (first + cell / 16 * 16) as u8));
        let reversed = _mm256_min_epu8(_mm256_subs_epu8(counts, lane_start), _mm256_set1_epi8(16));
        // Negative, with the high bit that picks the old value, past the end of the flip.
        let sources = _mm256_sub_epi8(_mm256_add_epi8(reversed, minus_one), in_lane);
        let new = _mm256_blendv_epi8(_mm256_shuffle_epi8(windows, sources), load(old), sources);
        store(&mut child.0[step.side as usize].as_chunks_mut().0[index], new);
    }

    let new_places = child.0[1 - step.side as usize].as_chunks_mut().0;
    for (new, old) in new_places.iter_mut().zip(places.as_chunks().0) {
        let from_end = _mm256_subs_epu8(counts, load(old));
        let stays = _mm256_cmpeq_epi8(from_end, zero);
        store(new, _mm256_blendv_epi8(_mm256_add_epi8(from_end, minus_one), load(old), stays));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(cells: &[u8; 32]) -> __m256i {
    // SAFETY: the array holds 32 bytes.
    unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(cells: &mut [u8; 32], vector: __m256i) {
    // SAFETY: the array holds 32 bytes.
    unsafe { _mm256_storeu_si256(cells.as_mut_ptr().cast(), vector) }
}
