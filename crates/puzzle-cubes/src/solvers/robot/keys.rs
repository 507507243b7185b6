//! The keys under which a cube's entries and finishes are kept.

use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;

use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::MOVE_TABLES;

/// The coset of `cube` in phase 1, and the symmetry that it was reduced by.
#[inline(always)]
pub(super) fn entry_key<K: Kernel>(kernel: K, cube: K::State) -> (u32, u8) {
    let coset = kernel.phase1_coordinates(cube);
    let slice = MOVE_TABLES.slice_class(coset);
    (BloomFilter::key(MOVE_TABLES.reduce(coset, slice)), slice.symmetry as u8)
}

/// A hash of where the pieces of `cube` are. Their orientations need mean nothing.
#[inline(always)]
pub(super) fn finish_key<K: Kernel>(kernel: K, cube: K::State) -> u32 {
    let (corners, edges) = places(kernel, cube);
    let mixed = (corners.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16) ^ edges;
    (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 36) as u32
}

/// The pieces at the corners and at the edges.
#[inline(always)]
pub(super) fn places<K: Kernel>(kernel: K, cube: K::State) -> (u64, u64) {
    const PIECES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let (first, last) = kernel.edge_words(cube);
    (kernel.corner_word(cube) & PIECES, first & PIECES | (u64::from(last) & PIECES) << 4)
}
