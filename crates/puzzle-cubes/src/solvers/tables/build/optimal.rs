//! Fills the table of optimal search, breadth first and in place.
//!
//! While it is built, the four values of an entry mean done, on the frontier, just reached and not
//! reached. After the last round those are the table's own values, so nothing is converted.

use alloc::vec;
use alloc::vec::Vec;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use bytemuck::Zeroable;
use puzzle_base::Halt;
use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::build::symmetry_classes::SymmetryClasses;
use puzzle_cube_algebra::tables::coordinates::{self as coordinate, SLICES, TWISTS};
use puzzle_cube_algebra::tables::memory::{self, AtomicWord, LeUint};
use puzzle_cube_algebra::tables::move_tables::SymCoordinate;

use super::edge_maps::EdgeMaps;
use crate::model::{Cubies, Symmetry, Turn};
use crate::solvers::tables::built_in::MOVE_TABLES;
use crate::solvers::tables::optimal::{
    CORNER_CLASSES, MINIMUMS_PER_ROW, OptimalLayout, OptimalLookups, SEPARATIONS, TWIST_CLASSES,
    bottom_places,
};

/// The low bit of each of the 16 entries in a word.
const LOW_BITS: u32 = 0x5555_5555;
const UNKNOWN: u32 = 15;
/// The build ends once this share of the entries is reached. One more round would reach nearly all
/// the rest, and the higher base distance would lose more pruning than it gains.
const FINAL_FILL: f32 = 0.3;

pub(super) fn fill(
    layout: OptimalLayout,
    table: &mut [u8],
    runner: &BuildRunner,
) -> Result<(), Halt> {
    let [entries, minimums, header_bytes] =
        memory::sections_mut(table, layout.sizes().map(|size| size as usize));
    let mut header = OptimalLookups::zeroed();
    let transitions = corner_transitions(&mut header);
    let maps = EdgeMaps::new(layout, &mut header);
    let builder = OptimalTableBuilder {
        entries: AtomicWord::share(entries),
        minimums: AtomicWord::share(minimums),
        layout,
        transitions,
        maps,
    };
    header.base = LeUint::new((builder.run(runner)? - 2).into());
    header_bytes.copy_from_slice(bytemuck::bytes_of(&header));
    Ok(())
}

/// Fills the corner tables, and gives the class that each turn leads to from each class.
fn corner_transitions(header: &mut OptimalLookups) -> Vec<[SymCoordinate; 18]> {
    let separations: Vec<usize> =
        (0..256_usize).rev().filter(|places| places.count_ones() == 4).collect();
    let state = |twist: usize, places: usize| {
        let mut cubies = coordinate::with_twist(twist);
        let mut next = [0, 4];
        for (place, corner) in cubies.corners[..8].iter_mut().enumerate() {
            let next = &mut next[places >> place & 1];
            *corner = *corner & 0xf0 | *next;
            *next += 1;
        }
        cubies
    };
    for &places in &separations {
        header.separations[places] = core::array::from_fn(|by| {
            let image = Symmetry::from_index(by).cubies(&state(0, places));
            let image = bottom_places(coordinate::corner_word(&image));
            separations.partition_point(|&other| other > image) as u8
        });
    }
    let twist_image =
        |twist: usize, by: Symmetry| MOVE_TABLES.twist_images[twist][by.index()].get();
    let twists = SymmetryClasses::new(TWISTS, |twist, by| Some(twist_image(twist, by)));
    twists.store(&mut header.twist_classes);

    let parts = |index: usize| {
        (twists.representatives[index / SEPARATIONS], separations[index % SEPARATIONS])
    };
    // The twist is a representative already, so only the symmetries that fix it apply.
    let classes = SymmetryClasses::new(TWIST_CLASSES * SEPARATIONS, |index, by| {
        let (twist, places) = parts(index);
        let separation = usize::from(header.separations[places][by.index()]);
        (twist_image(twist, by) == twist).then_some(index / SEPARATIONS * SEPARATIONS + separation)
    });
    classes.store(&mut header.classes);
    let transitions = classes.representatives.iter().map(|&first| {
        let (twist, places) = parts(first);
        let turned = Turn::ALL.map(|turn| state(twist, places).then(Cubies::of(turn)));
        turned.map(|cubies| header.corner_class(coordinate::corner_word(&cubies)))
    });
    transitions.collect()
}

struct OptimalTableBuilder<'a> {
    entries: &'a [AtomicWord],
    minimums: &'a [AtomicWord],
    layout: OptimalLayout,
    transitions: Vec<[SymCoordinate; 18]>,
    maps: EdgeMaps,
}

impl OptimalTableBuilder<'_> {
    /// Gives the last depth that was filled in.
    fn run(&self, runner: &BuildRunner) -> Result<u32, Halt> {
        runner.each_row(CORNER_CLASSES, 0.03, &|class| {
            self.row(class).iter().for_each(|word| word.set(u32::MAX));
        })?;
        self.minimums.iter().for_each(|word| word.set(u32::MAX));
        self.entries[0].set(!2);
        self.minimums[0].set(!UNKNOWN);

        let (mut depth, mut filled, mut share_left) = (0, 0.0, 0.97);
        loop {
            depth += 1;
            // Summed as integers, since a sum of floats would depend on the order of the threads.
            let reached = AtomicU32::new(0);
            let share = share_left * expected_share(filled);
            share_left -= share;
            runner.each_row(CORNER_CLASSES, share, &|class| {
                let part = self.expand_into_row(class, depth) as f32
                    / (SLICES * self.layout.block()) as f32;
                reached.fetch_add((part * 1e5) as u32, Relaxed);
            })?;
            filled += reached.into_inner() as f32 / 1e5 / CORNER_CLASSES as f32;
            if filled >= FINAL_FILL {
                return Ok(depth);
            }
            runner.each_row(CORNER_CLASSES, 0.0, &|class| self.advance_frontier(class, depth))?;
        }
    }

    /// Marks the entries of a row that are next to the frontier, and counts them.
    ///
    /// The row reads its neighbours, so it has one writer, and a symmetric state is reached in each
    /// of its entries.
    fn expand_into_row(&self, class: usize, depth: u32) -> usize {
        let mut next_to_frontier = vec![0_u8; self.layout.block()];
        let mut targets = vec![0_u16; self.layout.block()];
        let mut count = 0;
        for slice in 0..SLICES {
            let mut touched = false;
            for (turn, &transition) in self.transitions[class].iter().enumerate() {
                let map = self.maps.get(turn, transition.symmetry, slice);
                if self.minimum(transition.class, map.source()) < depth {
                    touched = true;
                    self.maps.write_origins(map, &mut targets);
                    mark_neighbours(
                        self.block(transition.class, map.source()),
                        &targets,
                        &mut next_to_frontier,
                    );
                }
            }
            if touched {
                let new = reach_marked(self.block(class, slice), &mut next_to_frontier);
                if new > 0 && self.minimum(class, slice) == UNKNOWN {
                    let index = class * MINIMUMS_PER_ROW + slice;
                    let word = &self.minimums[index / 8];
                    word.set(word.get() ^ (UNKNOWN ^ depth) << (index % 8 * 4));
                }
                count += new;
            }
        }
        count
    }

    /// Makes the frontier done, and what was just reached the frontier.
    fn advance_frontier(&self, class: usize, depth: u32) {
        for slice in (0..SLICES).filter(|&slice| self.minimum(class, slice) <= depth) {
            for word in self.block(class, slice) {
                let (low, high) = (word.get() & LOW_BITS, word.get() >> 1 & LOW_BITS);
                word.set(high | (high & low) << 1);
            }
        }
    }

    fn minimum(&self, class: usize, slice: usize) -> u32 {
        let index = class * MINIMUMS_PER_ROW + slice;
        self.minimums[index / 8].get() >> (index % 8 * 4) & 15
    }

    fn row(&self, class: usize) -> &[AtomicWord] {
        let words = SLICES * self.layout.block() / 16;
        &self.entries[class * words..][..words]
    }

    fn block(&self, class: usize, slice: usize) -> &[AtomicWord] {
        let words = self.layout.block() / 16;
        &self.row(class)[slice * words..][..words]
    }
}

/// The share of the work left that a round takes, when `filled` of the table is reached before it.
fn expected_share(filled: f32) -> f32 {
    match filled * 10.0 / FINAL_FILL {
        1.0.. => 1.0,
        0.1.. => 0.3,
        0.01.. => 0.12,
        _ => 0.005,
    }
}

/// Sets the mark of each entry that `targets` pairs with a frontier entry of `block`.
fn mark_neighbours(block: &[AtomicWord], targets: &[u16], marks: &mut [u8]) {
    // Four words at a time, interleaved, so that the inner loop's exit is mispredicted less often.
    for (words, targets) in block.chunks(4).zip(targets.chunks(64)) {
        let mut frontier = 0;
        for (word, shift) in words.iter().map(AtomicWord::get).zip([0, 32, 1, 33]) {
            frontier |= u64::from(word & !(word >> 1) & LOW_BITS) << shift;
        }
        for bit in set_bits(frontier) {
            marks[usize::from(targets[bit / 2 + bit % 2 * 32])] = 1;
        }
    }
}

/// Makes the marked entries of `block` just reached, unless they were reached before; counts those;
/// and clears the marks.
fn reach_marked(block: &[AtomicWord], marks: &mut [u8]) -> usize {
    let mut count = 0;
    for (word, marks) in block.iter().zip(marks.as_chunks::<16>().0) {
        let (quarters, _) = marks.as_chunks();
        let marked = quarters.iter().rev().fold(0, |marked, &quarter| {
            marked << 8 | u32::from_le_bytes(quarter).wrapping_mul(0x0104_1040) >> 24
        });
        let new = marked & word.get() & word.get() >> 1;
        word.set(word.get() ^ new);
        count += new.count_ones() as usize;
    }
    marks.fill(0);
    count
}
