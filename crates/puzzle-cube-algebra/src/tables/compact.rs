//! The small pruning tables and the step tables of one metric, stored as one block of bytes.
//!
//! Phase 1 has an entry in [`Phase1EntryFormat`] for each slice class with each twist, and with
//! each flip. Those give weak bounds for distant states, so a [`BloomFilter`] also tells which
//! states are within its radius. Phase 2 has four bits of distance for each corner class with each
//! slice rank, and for each edge class with each corner coset.

use super::bloom_filter::BloomFilter;
use super::coordinates::{FLIPS, SLICE_RANKS, TWISTS};
use super::memory;
use super::move_tables::{CORNER_COSETS, RANK_CLASSES, SLICE_CLASSES};
use super::phase_moves::PhaseMoves;
use super::phase1_entry::Phase1EntryFormat;
use crate::group::Metric;

/// A row of four-bit entries fills whole words, so that no two threads write to one word.
pub const COSET_ROW: usize = CORNER_COSETS.next_multiple_of(8);

#[derive(Clone, Copy)]
pub struct CompactTables<'a> {
    pub phase1: &'a PhaseMoves,
    pub phase2: &'a PhaseMoves,
    pub twists: &'a [u8],
    pub flips: &'a [u8],
    pub bloom_filter: BloomFilter<'a>,
    pub corners: &'a [u8],
    pub edges: &'a [u8],
}

impl<'a> CompactTables<'a> {
    #[inline]
    pub fn sizes(metric: Metric) -> [usize; 7] {
        let entry_bytes = Phase1EntryFormat::new(metric).bytes();
        [
            size_of::<PhaseMoves>(),
            size_of::<PhaseMoves>(),
            SLICE_CLASSES * TWISTS * entry_bytes,
            SLICE_CLASSES * FLIPS * entry_bytes,
            BloomFilter::WORDS * 4,
            RANK_CLASSES * SLICE_RANKS / 2,
            RANK_CLASSES * COSET_ROW / 2,
        ]
    }

    #[inline]
    pub fn bytes(metric: Metric) -> usize {
        Self::sizes(metric).iter().sum()
    }

    #[inline]
    pub fn new(metric: Metric, bytes: &'a [u8]) -> Self {
        let [phase1, phase2, twists, flips, bloom_filter, corners, edges] =
            memory::sections(bytes, Self::sizes(metric));
        let [phase1, phase2] = [phase1, phase2].map(bytemuck::from_bytes);
        let bloom_filter = BloomFilter(bytemuck::from_bytes(bloom_filter));
        Self { phase1, phase2, twists, flips, bloom_filter, corners, edges }
    }
}
