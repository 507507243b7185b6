//! A Bloom filter of the states whose phase 1 takes few steps.
//!
//! Almost all the nodes of a search are one step too far from the end of phase 1. Of those, this
//! lets a few in a hundred through, for a seven-hundredth of the exact table's memory.

use super::atlas::{Atlas, Orientation};
use super::coordinates::{FLIPS, TWISTS};
use super::memory::Le;
use crate::group::Metric;

#[derive(Clone, Copy)]
pub struct Sieve<'a>(pub &'a [Le<4>; Sieve::WORDS]);

impl Sieve<'_> {
    pub const WORDS: usize = 192_000;

    /// The distance up to which states are in the sieve. About a million are.
    #[inline]
    pub const fn horizon(metric: Metric) -> usize {
        match metric {
            Metric::Htm => 7,
            Metric::Qtm => 8,
            Metric::Axial => 5,
            Metric::AxialQtm => 6,
        }
    }

    /// A state as one number, in the frame of a symmetry that makes its slice the first of `class`.
    #[inline(always)]
    pub fn key(atlas: &Atlas, of: Orientation, class: usize, symmetry: usize) -> u32 {
        ((class * TWISTS + atlas.twist_image(of, symmetry)) * FLIPS
            + atlas.flip_image(of, symmetry)) as u32
    }

    /// The word of a key, and its three bits there.
    #[inline(always)]
    pub fn place(key: u32) -> (usize, u32) {
        let hash = u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bit = |shift: u32| 1 << (hash >> shift & 31);
        ((((hash >> 32) * Self::WORDS as u64) >> 32) as usize, bit(32) | bit(27) | bit(22))
    }

    /// False only for a state that is beyond the horizon.
    #[inline(always)]
    pub fn admits(self, key: u32) -> bool {
        let (word, bits) = Self::place(key);
        self.0[word].bits() as u32 & bits == bits
    }
}
