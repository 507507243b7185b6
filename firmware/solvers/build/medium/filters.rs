//! The two filters of the states that are near the end of phase 1.

use puzzle_cube_algebra::Cubies;
use puzzle_cube_algebra::tables::build::symmetry_classes::SymmetryClasses;
use puzzle_cube_algebra::tables::coordinates::{self, FLIPS, SLICE_BIT, SLICES};
use puzzle_cube_algebra::tables::memory::nibble;
use puzzle_cube_algebra::tables::move_tables::{
    MoveTables, Phase1Coordinates, SYMMETRIES, SymCoordinate,
};

use super::layout::{FILTER_RADIUS, FILTER_WORDS, FilterEntry, SLICE_ROW, TWIST_CLASSES};
use crate::output::write;

/// `bounds` has the distance of each twist class with each slice.
pub fn write_tables(moves: &MoveTables, twists: &SymmetryClasses, bounds: &[u8]) {
    let differences: Vec<_> = (0..SLICES).map(flip_difference).collect();
    let mut words = vec![0_u32; FILTER_WORDS];
    let mut near_flips = vec![[[0_u8; FLIPS / 8]; 2]; TWIST_CLASSES];
    for_each_near_state(moves, twists, |[class, slice, flip], distance| {
        let twist_slice = class * SLICE_ROW + slice;
        let entry = FilterEntry::new(twist_slice, flip);
        entry.all_bits(distance, nibble(bounds, twist_slice).into(), |bit| {
            words[entry.word()] |= 1 << bit;
            true
        });
        for (set, flip) in near_flips[class].iter_mut().zip([flip, flip ^ differences[slice]]) {
            set[flip / 8] |= 1 << (flip % 8);
        }
    });
    write("filter", words);
    write("near_flips", near_flips);
    write("flip_differences", differences);
}

/// An edge is flipped differently by the two axes if just one of it and its place is in the slice.
fn flip_difference(slice: usize) -> usize {
    let places = |cubies: Cubies| coordinates::edge_bits(&cubies, SLICE_BIT);
    coordinates::flip(places(coordinates::with_slice(slice, 0)) ^ places(Cubies::SOLVED))
}

/// Visits the twist class, slice and flip of each state within the radius, breadth first, with its
/// distance.
fn for_each_near_state(
    moves: &MoveTables,
    twists: &SymmetryClasses,
    mut visit: impl FnMut([usize; 3], usize),
) {
    let mut seen = vec![false; TWIST_CLASSES * SLICES * FLIPS];
    let mut level = vec![Phase1Coordinates::default()];
    for distance in 0..=FILTER_RADIUS {
        level.retain(|&state| {
            let class = SymCoordinate::unpack(twists.of[usize::from(state.twist)] as usize).class;
            let mut is_new = false;
            // A symmetric twist has several frames, and a search may come to the state in any.
            let reduces =
                |&by: &usize| moves.twist_image(state, by) == twists.representatives[class];
            for by in (0..SYMMETRIES).filter(reduces) {
                let slice = moves.slice_images[usize::from(state.slice)][by].get();
                let flip = moves.flip_image(state, by);
                if !std::mem::replace(&mut seen[(class * SLICES + slice) * FLIPS + flip], true) {
                    visit([class, slice, flip], distance);
                    is_new = true;
                }
            }
            is_new
        });
        if distance < FILTER_RADIUS {
            let neighbours = |state| (0..18).map(move |column| moves.turn_phase1(state, column));
            level = level.into_iter().flat_map(neighbours).collect();
        }
    }
}
