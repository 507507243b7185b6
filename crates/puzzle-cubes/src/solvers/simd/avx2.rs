use core::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm_cvtsi128_si64, _mm_extract_epi32, _mm_movemask_epi8,
    _mm_sll_epi64, _mm256_add_epi8, _mm256_and_si256, _mm256_castsi256_si128, _mm256_cmpgt_epi8,
    _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_min_epu8,
    _mm256_set1_epi8, _mm256_set1_epi64x, _mm256_setzero_si256, _mm256_shuffle_epi8,
    _mm256_slli_epi64, _mm256_sub_epi8,
};

use puzzle_base::Simd;

use super::kernel::Kernel;
use super::portable::Portable;
use crate::model::Cubies;

/// The kernel for x86-64, with a whole state in one register.
///
/// A value exists only if the CPU has the instructions, which makes each `unsafe` block below
/// sound.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn new(proof: Simd) -> Self {
        assert!(proof.has_avx2());
        Self(())
    }
}

/// A full turn of orientation in each lane: two flips, or three twists.
const FULL_TURN: Cubies = Cubies { edges: [0x20; 16], corners: [0x30; 16] };

impl Kernel for Avx2 {
    type State = __m256i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves the CPU features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, cubies: &Cubies) -> __m256i {
        // SAFETY: both are 32 bytes without padding, and any bytes are a valid vector.
        unsafe { core::mem::transmute::<Cubies, __m256i>(*cubies) }
    }

    #[inline(always)]
    fn then(self, first: __m256i, next: __m256i) -> __m256i {
        // SAFETY: `self` proves the CPU features.
        unsafe {
            let orientations = _mm256_and_si256(next, _mm256_set1_epi8(0x30));
            let sum = _mm256_add_epi8(self.permute(first, next), orientations);
            // Where the sum is under a full turn, the difference wraps to a large number, so the
            // minimum is the sum.
            _mm256_min_epu8(sum, _mm256_sub_epi8(sum, self.load(&FULL_TURN)))
        }
    }

    #[inline(always)]
    fn permute(self, first: __m256i, next: __m256i) -> __m256i {
        // SAFETY: `self` proves the CPU features.
        unsafe { _mm256_shuffle_epi8(first, next) }
    }

    #[inline(always)]
    fn corner_word(self, state: __m256i) -> u64 {
        // SAFETY: `self` proves the CPU features.
        unsafe { _mm_cvtsi128_si64(_mm256_extracti128_si256::<1>(state)) as u64 }
    }

    #[inline(always)]
    fn edge_words(self, state: __m256i) -> (u64, u32) {
        // SAFETY: `self` proves the CPU features.
        unsafe {
            let edges = _mm256_castsi256_si128(state);
            (_mm_cvtsi128_si64(edges) as u64, _mm_extract_epi32::<2>(edges) as u32)
        }
    }

    #[inline(always)]
    fn edge_bits(self, state: __m256i, bit: u32) -> u32 {
        // SAFETY: `self` proves the CPU features.
        unsafe {
            let edges = _mm256_castsi256_si128(state);
            let on_top = _mm_sll_epi64(edges, _mm_cvtsi32_si128(7 - bit as i32));
            _mm_movemask_epi8(on_top) as u32 & 0xfff
        }
    }

    #[inline(always)]
    fn ranks(self, state: __m256i) -> [usize; 3] {
        // SAFETY: `self` proves the CPU features, and any 32 bytes are eight numbers.
        let halves: [u32; 8] = unsafe {
            // Each eight bytes are ranked by themselves. The padding ascends, and so adds nothing.
            let pieces = _mm256_and_si256(state, _mm256_set1_epi8(15));
            let (mut earlier, mut inversions) = (pieces, _mm256_setzero_si256());
            for _ in 1..8 {
                earlier = _mm256_slli_epi64::<8>(earlier);
                inversions = _mm256_sub_epi8(inversions, _mm256_cmpgt_epi8(earlier, pieces));
            }
            let within_pairs = _mm256_set1_epi64x(i64::from_le_bytes([1, 1, 1, 3, 1, 5, 1, 7]));
            let of_pairs = _mm256_set1_epi64x(1 + (2 << 16) + (24 << 32) + (720 << 48));
            let sums = _mm256_madd_epi16(_mm256_maddubs_epi16(inversions, within_pairs), of_pairs);
            core::mem::transmute(sums)
        };
        [(halves[4] + halves[5]) as usize, (halves[0] + halves[1]) as usize, halves[2] as usize]
    }

    #[inline(always)]
    fn prefetch(self, table: &[u8], index: usize) {
        Portable.prefetch(table, index);
    }
}
