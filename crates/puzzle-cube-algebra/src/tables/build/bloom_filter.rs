//! Fills the Bloom filter, breadth first from the solved cube.

use alloc::vec;
use alloc::vec::Vec;

use crate::tables::bloom_filter::BloomFilter;
use crate::tables::coordinates::{FLIPS, TWISTS};
use crate::tables::memory::LeUint;
use crate::tables::move_tables::{
    MoveTables, Phase1Coordinates, SLICE_CLASSES, SYMMETRIES, SymCoordinate,
};
use crate::tables::phase_moves::PhaseMoves;

pub fn fill(move_tables: &MoveTables, steps: &PhaseMoves, radius: usize, words: &mut [LeUint<4>]) {
    // For each slice, all the symmetries that map it to its representative.
    let frames: Vec<Vec<usize>> = (move_tables.slice_images.iter())
        .map(|images| {
            let first = images.iter().map(|image| image.get()).min();
            (0..SYMMETRIES).filter(|&by| Some(images[by].get()) == first).collect()
        })
        .collect();
    let mut seen = vec![0_u8; SLICE_CLASSES * TWISTS * FLIPS / 8];
    words.fill(LeUint::new(0));
    let mut is_new = |state: Phase1Coordinates| {
        let class = move_tables.slice_class(state).class;
        let mut is_new = false;
        for &symmetry in &frames[usize::from(state.slice)] {
            let key =
                BloomFilter::key(move_tables.reduce(state, SymCoordinate { class, symmetry }));
            let (byte, bit) = (&mut seen[key as usize / 8], 1 << (key % 8));
            if *byte & bit == 0 {
                *byte |= bit;
                let (word, bits) = BloomFilter::word_and_bits(key);
                words[word] = LeUint::new(words[word].bits() | u64::from(bits));
                is_new = true;
            }
        }
        is_new
    };
    let mut frontier = vec![Phase1Coordinates::default()];
    is_new(frontier[0]);
    for _ in 0..radius {
        let next = frontier.iter().flat_map(|&state| {
            steps.all().iter().map(move |&step| step.apply_phase1(move_tables, state))
        });
        frontier = next.filter(|&state| is_new(state)).collect();
    }
}
