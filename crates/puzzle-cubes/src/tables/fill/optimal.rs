//! Fills the table of optimal search, breadth first and in place.
//!
//! While it is built, the four values of an entry mean done, on the frontier, just reached and not
//! reached. After the last round those are the table's own values, so nothing is converted.

use alloc::vec;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::Zeroable;
use puzzle_base::Halt;

use super::edge_maps::EdgeMaps;
use crate::algebra::{Cubies, Symmetry, Turn};
use crate::tables::ATLAS;
use crate::tables::atlas::Classed;
use crate::tables::build::{Classes, Job};
use crate::tables::coordinates::{self as coordinate, SLICES, TWISTS};
use crate::tables::memory::{self, Le, Word};
use crate::tables::optimal::{
    CORNER_CLASSES, Head, LEAST_ROW, SPLITS, Shape, TWIST_CLASSES, bottom_places,
};
use crate::tables::steps::members;

/// The low bit of each of the 16 entries in a word.
const LOW_BITS: u32 = 0x5555_5555;
const UNKNOWN: u32 = 15;
/// Once this share of the entries is reached, the next round would reach nearly all the rest, and
/// tell the search less than the base distance that it would cost.
const ENOUGH: f32 = 0.3;

pub(super) fn fill(shape: Shape, table: &mut [u8], job: &Job) -> Result<(), Halt> {
    let [entries, least, head_bytes] =
        memory::sections_mut(table, shape.sizes().map(|size| size as usize));
    let mut head = Head::zeroed();
    let links = corner_links(&mut head);
    let maps = EdgeMaps::new(shape, &mut head);
    let builder =
        Builder { entries: Word::share(entries), least: Word::share(least), shape, links, maps };
    head.base = Le::new((builder.run(job)? - 2).into());
    head_bytes.copy_from_slice(bytemuck::bytes_of(&head));
    Ok(())
}

/// Fills the corner tables, and gives the class that each turn leads to from each class.
fn corner_links(head: &mut Head) -> Vec<[Classed; 18]> {
    let splits: Vec<usize> =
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
    for &places in &splits {
        head.splits[places] = core::array::from_fn(|by| {
            let image = Symmetry::from_index(by).cubies(&state(0, places));
            let image = bottom_places(coordinate::corner_word(&image));
            splits.partition_point(|&other| other > image) as u8
        });
    }
    let twist_image = |twist: usize, by: Symmetry| ATLAS.twist_images[twist][by.index()].get();
    let twists = Classes::new(TWISTS, |twist, by| Some(twist_image(twist, by)));
    twists.store(&mut head.twist_classes);

    let parts = |index: usize| (twists.firsts[index / SPLITS], splits[index % SPLITS]);
    // The twist has chosen its frame already, so only the symmetries that keep it are left.
    let classes = Classes::new(TWIST_CLASSES * SPLITS, |index, by| {
        let (twist, places) = parts(index);
        let split = usize::from(head.splits[places][by.index()]);
        (twist_image(twist, by) == twist).then_some(index / SPLITS * SPLITS + split)
    });
    classes.store(&mut head.classes);
    let links = classes.firsts.iter().map(|&first| {
        let (twist, places) = parts(first);
        let turned = Turn::ALL.map(|turn| state(twist, places).then(Cubies::of(turn)));
        turned.map(|cubies| head.corner_class(coordinate::corner_word(&cubies)))
    });
    links.collect()
}

struct Builder<'a> {
    entries: &'a [Word],
    least: &'a [Word],
    shape: Shape,
    links: Vec<[Classed; 18]>,
    maps: EdgeMaps,
}

impl Builder<'_> {
    /// Gives the last depth that was filled in.
    fn run(&self, job: &Job) -> Result<u32, Halt> {
        job.each_row(CORNER_CLASSES, 0.03, &|class| {
            self.row(class).iter().for_each(|word| word.set(u32::MAX));
        })?;
        self.least.iter().for_each(|word| word.set(u32::MAX));
        self.entries[0].set(!2);
        self.least[0].set(!UNKNOWN);

        let (mut depth, mut filled, mut share_left) = (0, 0.0, 0.97);
        loop {
            depth += 1;
            // In whole parts of a row, since a sum of floats would depend on the threads.
            let reached = AtomicU32::new(0);
            let share = share_left * expected_share(filled);
            share_left -= share;
            job.each_row(CORNER_CLASSES, share, &|class| {
                let part = self.reach(class, depth) as f32 / (SLICES * self.shape.block()) as f32;
                reached.fetch_add((part * 1e5) as u32, Relaxed);
            })?;
            filled += reached.into_inner() as f32 / 1e5 / CORNER_CLASSES as f32;
            if filled >= ENOUGH {
                return Ok(depth);
            }
            job.each_row(CORNER_CLASSES, 0.0, &|class| self.advance(class, depth))?;
        }
    }

    /// Marks the entries of a row that are next to the frontier, and counts them.
    ///
    /// The row collects from its neighbours, so it has one writer, and a position with several
    /// entries is reached in them all.
    fn reach(&self, class: usize, depth: u32) -> usize {
        let mut next_to_frontier = vec![0_u8; self.shape.block()];
        let mut targets = vec![0_u16; self.shape.block()];
        let mut count = 0;
        for slice in 0..SLICES {
            let mut touched = false;
            for (turn, &link) in self.links[class].iter().enumerate() {
                let map = self.maps.get(turn, link.symmetry, slice);
                if self.least(link.class, map.source()) < depth {
                    touched = true;
                    self.maps.spell_out(map, &mut targets);
                    scatter(self.block(link.class, map.source()), &targets, &mut next_to_frontier);
                }
            }
            if touched {
                let new = absorb(self.block(class, slice), &mut next_to_frontier);
                if new > 0 && self.least(class, slice) == UNKNOWN {
                    let index = class * LEAST_ROW + slice;
                    let word = &self.least[index / 8];
                    word.set(word.get() ^ (UNKNOWN ^ depth) << (index % 8 * 4));
                }
                count += new;
            }
        }
        count
    }

    /// Makes the frontier done, and what was just reached the frontier.
    fn advance(&self, class: usize, depth: u32) {
        for slice in (0..SLICES).filter(|&slice| self.least(class, slice) <= depth) {
            for word in self.block(class, slice) {
                let (low, high) = (word.get() & LOW_BITS, word.get() >> 1 & LOW_BITS);
                word.set(high | (high & low) << 1);
            }
        }
    }

    fn least(&self, class: usize, slice: usize) -> u32 {
        let index = class * LEAST_ROW + slice;
        self.least[index / 8].get() >> (index % 8 * 4) & 15
    }

    fn row(&self, class: usize) -> &[Word] {
        let words = SLICES * self.shape.block() / 16;
        &self.entries[class * words..][..words]
    }

    fn block(&self, class: usize, slice: usize) -> &[Word] {
        let words = self.shape.block() / 16;
        &self.row(class)[slice * words..][..words]
    }
}

/// The share of the work left that a round takes, when `filled` of the table is reached before it.
fn expected_share(filled: f32) -> f32 {
    match filled * 10.0 / ENOUGH {
        1.0.. => 1.0,
        0.1.. => 0.3,
        0.01.. => 0.12,
        _ => 0.005,
    }
}

/// Sets the mark of each entry that `targets` pairs with a frontier entry of `block`.
fn scatter(block: &[Word], targets: &[u16], marks: &mut [u8]) {
    // Four words at a time, woven together: the loop's end is then mispredicted less often.
    for (words, targets) in block.chunks(4).zip(targets.chunks(64)) {
        let mut frontier = 0;
        for (word, shift) in words.iter().map(Word::get).zip([0, 32, 1, 33]) {
            frontier |= u64::from(word & !(word >> 1) & LOW_BITS) << shift;
        }
        for bit in members(frontier) {
            marks[usize::from(targets[bit / 2 + bit % 2 * 32])] = 1;
        }
    }
}

/// Makes the marked entries of `block` just reached, unless they were reached before; counts those;
/// and clears the marks.
fn absorb(block: &[Word], marks: &mut [u8]) -> usize {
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
