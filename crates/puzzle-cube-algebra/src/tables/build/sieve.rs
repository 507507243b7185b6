//! Fills the sieve, breadth first from the solved cube.

use alloc::vec;
use alloc::vec::Vec;

use super::compact::turned;
use crate::tables::atlas::{Atlas, Orientation, SLICE_CLASSES, SYMMETRIES};
use crate::tables::coordinates::{FLIPS, TWISTS};
use crate::tables::memory::Le;
use crate::tables::sieve::Sieve;
use crate::tables::steps::Steps;

pub fn fill(atlas: &Atlas, steps: &Steps, horizon: usize, words: &mut [Le<4>]) {
    // For each slice, all the symmetries that make it the first of its class.
    let frames: Vec<Vec<usize>> = (atlas.slice_images.iter())
        .map(|images| {
            let first = images.iter().map(|image| image.get()).min();
            (0..SYMMETRIES).filter(|&by| Some(images[by].get()) == first).collect()
        })
        .collect();
    let mut seen = vec![0_u8; SLICE_CLASSES * TWISTS * FLIPS / 8];
    words.fill(Le::new(0));
    let mut is_new = |state: Orientation| {
        let class = atlas.slice_class(state).class;
        let mut is_new = false;
        for &symmetry in &frames[usize::from(state.slice)] {
            let key = Sieve::key(atlas, state, class, symmetry);
            let (byte, bit) = (&mut seen[key as usize / 8], 1 << (key % 8));
            if *byte & bit == 0 {
                *byte |= bit;
                let (word, bits) = Sieve::place(key);
                words[word] = Le::new(words[word].bits() | u64::from(bits));
                is_new = true;
            }
        }
        is_new
    };
    let mut frontier = vec![Orientation::default()];
    is_new(frontier[0]);
    for _ in 0..horizon {
        let next = frontier
            .iter()
            .flat_map(|&state| steps.all().iter().map(move |&step| turned(atlas, state, step)));
        frontier = next.filter(|&state| is_new(state)).collect();
    }
}
