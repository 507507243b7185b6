//! A Bloom filter of the states whose phase 1 takes few steps.
//!
//! Almost all the nodes of a search are one step too far from the end of phase 1. The filter
//! rejects all but a few in a hundred of those, in 1/700 of the memory of the exact table.

use super::coordinates::{FLIPS, TWISTS};
use super::memory::LeUint;
use super::move_tables::ReducedCoordinates;
use crate::group::Metric;

#[derive(Clone, Copy)]
pub struct BloomFilter<'a>(pub &'a [LeUint<4>; BloomFilter::WORDS]);

impl BloomFilter<'_> {
    pub const WORDS: usize = 192_000;

    /// The distance up to which states are in the filter. About a million are.
    #[inline]
    pub const fn radius(metric: Metric) -> usize {
        match metric {
            Metric::Htm | Metric::Stm => 7,
            Metric::Qtm => 8,
            Metric::Axial => 5,
            Metric::AxialQtm => 6,
        }
    }

    /// A state as one number. The filter has its states in every frame that reduces them.
    #[inline(always)]
    pub fn key(of: ReducedCoordinates) -> u32 {
        let [twist, flip, class] = [of.twist, of.flip, of.slice_class].map(u32::from);
        (class * TWISTS as u32 + twist) * FLIPS as u32 + flip
    }

    /// The word of a key, and its three bits there.
    #[inline(always)]
    pub fn word_and_bits(key: u32) -> (usize, u32) {
        let hash = u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bit = |shift: u32| 1 << (hash >> shift & 31);
        ((((hash >> 32) * Self::WORDS as u64) >> 32) as usize, bit(32) | bit(27) | bit(22))
    }

    /// False only for a state that is outside the radius.
    #[inline(always)]
    pub fn may_contain(self, key: u32) -> bool {
        let (word, bits) = Self::word_and_bits(key);
        self.has_bits(word, bits)
    }

    /// [`Self::may_contain`], given the result of [`Self::word_and_bits`].
    #[inline(always)]
    pub fn has_bits(self, word: usize, bits: u32) -> bool {
        self.0[word].bits() as u32 & bits == bits
    }
}
