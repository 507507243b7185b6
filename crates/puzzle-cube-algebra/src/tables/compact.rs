//! The compact table of a metric: all that two-phase search needs beside the atlas.
//!
//! Phase 1 has a [`Signposts`] entry for each slice class with each twist, and with each flip.
//! Those two say little of far states, so a [`Sieve`] tells which states are within its horizon.
//! Phase 2 has four bits of distance for each corner class with each slice rank, and for each edge
//! class with each corner coset.

use super::atlas::{CORNER_COSETS, RANK_CLASSES, SLICE_CLASSES};
use super::coordinates::{FLIPS, SLICE_RANKS, TWISTS};
use super::memory::{self, Le};
use super::sieve::Sieve;
use super::steps::Steps;
use crate::group::Metric;

/// A row of four-bit entries fills whole words, so that no two threads write to one word.
pub const COSET_ROW: usize = CORNER_COSETS.next_multiple_of(8);

#[derive(Clone, Copy)]
pub struct Compact<'a> {
    pub phase1: &'a Steps,
    pub phase2: &'a Steps,
    pub twists: &'a [u8],
    pub flips: &'a [u8],
    pub sieve: Sieve<'a>,
    pub corners: &'a [u8],
    pub edges: &'a [u8],
}

impl<'a> Compact<'a> {
    #[inline]
    pub fn sizes(metric: Metric) -> [usize; 7] {
        let signpost = Signposts::new(metric).bytes();
        [
            size_of::<Steps>(),
            size_of::<Steps>(),
            SLICE_CLASSES * TWISTS * signpost,
            SLICE_CLASSES * FLIPS * signpost,
            Sieve::WORDS * 4,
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
        let [phase1, phase2, twists, flips, sieve, corners, edges] =
            memory::sections(bytes, Self::sizes(metric));
        let [phase1, phase2] = [phase1, phase2].map(bytemuck::from_bytes);
        let sieve = Sieve(bytemuck::from_bytes(sieve));
        Self { phase1, phase2, twists, flips, sieve, corners, edges }
    }
}

/// The form of a phase-1 entry, which says where every step leads without a look at the child.
///
/// From the low end: four bits of distance; a bit for each step that changes the distance; and a
/// bit for each *clique* whose changes are for the better. A clique is a group of steps that are
/// one step apart, like `R`, `R2` and `R'`, so that they cannot lead both nearer and farther.
#[derive(Clone, Copy)]
pub struct Signposts {
    pub steps: usize,
    pub clique: usize,
}

impl Signposts {
    pub const DISTANCE_BITS: usize = 4;

    #[inline]
    pub const fn new(metric: Metric) -> Self {
        let (steps, clique) = match metric {
            Metric::Htm => (18, 3),
            Metric::Qtm => (12, 1),
            Metric::Axial => (45, 15),
            Metric::AxialQtm => (24, 1),
        };
        Self { steps, clique }
    }

    #[inline(always)]
    pub const fn bytes(self) -> usize {
        if self.steps <= 18 { 4 } else { 8 }
    }

    #[inline(always)]
    pub fn read(self, table: &[u8], index: usize) -> u64 {
        if self.bytes() == 4 {
            bytemuck::must_cast::<_, Le<4>>(table.as_chunks::<4>().0[index]).bits()
        } else {
            bytemuck::must_cast::<_, Le<8>>(table.as_chunks::<8>().0[index]).bits()
        }
    }

    #[inline(always)]
    pub fn distance(entry: u64) -> u8 {
        entry as u8 & 15
    }

    /// The steps after which the distance is less than `left`. Bits past the last step are junk.
    #[inline(always)]
    pub fn within(self, entry: u64, left: u8) -> u64 {
        let changes = entry >> Self::DISTANCE_BITS;
        let signs = changes >> self.steps;
        let downhill = match self.clique {
            3 => SPREAD_BY_3[signs as usize % 64],
            15 => SPREAD_BY_15[signs as usize % 64],
            _ => signs,
        };
        // Masks instead of branches: which case holds is as good as random.
        let distance = Self::distance(entry);
        let slack_of = |slack: u8| u64::from(distance + slack <= left).wrapping_neg();
        changes & downhill & slack_of(0) | (!changes | downhill) & slack_of(1) | slack_of(2)
    }
}

static SPREAD_BY_3: [u64; 64] = spread_by(3);
static SPREAD_BY_15: [u64; 64] = spread_by(15);

/// For each number, the same with every bit repeated `times`.
const fn spread_by(times: u32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut number = 1;
    while number < table.len() {
        table[number] = (table[number / 2] << times) + (number as u64 % 2) * ((1 << times) - 1);
        number += 1;
    }
    table
}
