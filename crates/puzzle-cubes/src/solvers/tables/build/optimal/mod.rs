//! Fills the table of optimal search, one row at a time.
//!
//! A filter cannot be searched breadth first, as it does not say which keys it holds. So the keys
//! near to solved are listed, and a row gets those of its class that are a few moves from the list.
//! The row has one writer and stays in the cache. A class that is its own image under a symmetry
//! gets every image of each key.

mod key_lists;
mod sequences;

use puzzle_base::{Halt, Rng, Simd};
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::memory::{self, LeUint};
use spin::mutex::SpinMutex;

use self::key_lists::{Classes, KeyLists};
use self::sequences::Sequences;
use crate::model::Metric;
use crate::solvers::simd::{Kernel, with_kernel};
use crate::solvers::tables::optimal::corner_classes::CLASSES;
use crate::solvers::tables::optimal::{
    Address, Key, Masks, OptimalLayout, OptimalLookups, PATTERNS,
};

pub(super) fn fill(
    layout: OptimalLayout,
    table: &mut [u8],
    simd: Simd,
    runner: &BuildRunner,
) -> Result<(), Halt> {
    let (words, rest) = table.split_at_mut(layout.sections()[0]);
    rest.fill(0);
    let [lookups] = memory::sections_mut(rest, [size_of::<OptimalLookups>()]);
    let OptimalLookups { corners, masks } = bytemuck::from_bytes_mut(lookups);
    fill_masks(layout, masks);
    let classes = Classes::new(corners);
    let longest = layout.depth(Key::Coset) - listed_depth(layout, Key::Coset);
    let sequences = Sequences::new(layout.metric, longest.max(MIN_SEQUENCE));

    let rows = bytemuck::cast_slice_mut(words).chunks_mut(layout.words_per_row());
    let rows: SpinMutex<_> = SpinMutex::new(rows.enumerate());
    with_kernel!(simd, |kernel| {
        let lists = [Key::Coset, Key::Position]
            .map(|key| KeyLists::new(kernel, key, &classes, &sequences, listed_depth(layout, key)));
        runner.each_row(CLASSES, 1.0, &|_| {
            let (class, row) = rows.lock().next().expect("each class has a row");
            row.fill(LeUint::new(0));
            let row = Row { class, words: row, layout, masks, sequences: &sequences };
            kernel.enter(
                #[inline(always)]
                || row.fill(kernel, &lists),
            );
        })
    })
}

/// No table goes fewer moves than this past its lists.
const MIN_SEQUENCE: usize = 2;

/// How far the keys are listed. Longer lists make the build faster; these take up to 27 MB.
fn listed_depth(layout: OptimalLayout, key: Key) -> usize {
    let within_memory = match key {
        Key::Coset => 7,
        Key::Position => 5,
    };
    (within_memory + usize::from(layout.metric == Metric::Qtm))
        .min(layout.depth(key) - MIN_SEQUENCE)
}

/// Gives each pattern a random order of the 64 bits, of which a mask is the first few.
fn fill_masks(layout: OptimalLayout, masks: &mut [Masks]) {
    let mut rng = Rng::from_seed(0);
    for pattern in 0..PATTERNS {
        // In quarter turns, odd and even distances have unrelated bits, so neither passes for the other.
        for first in 0..layout.half_turn() {
            let mut order: [u32; 64] = core::array::from_fn(|bit| bit as u32);
            rng.shuffle(&mut order);
            for (moves, masks) in
                masks.iter_mut().enumerate().skip(first).step_by(layout.half_turn())
            {
                let bits = order[..layout.bits(moves)].iter().fold(0, |bits, bit| bits | 1 << bit);
                masks[pattern] = LeUint::new(bits);
            }
        }
    }
}

struct Row<'a> {
    class: usize,
    words: &'a mut [LeUint<8>],
    layout: OptimalLayout,
    masks: &'a [Masks],
    sequences: &'a Sequences,
}

impl Row<'_> {
    #[inline(always)]
    fn fill<K: Kernel>(mut self, kernel: K, [cosets, positions]: &[KeyLists<'_, K>; 2]) {
        // Two calls, so that each is compiled for its key.
        self.insert(kernel, Key::Coset, cosets);
        self.insert(kernel, Key::Position, positions);
    }

    #[inline(always)]
    fn insert<K: Kernel>(&mut self, kernel: K, key: Key, lists: &KeyLists<'_, K>) {
        for distance in 0..=self.layout.depth(key) {
            let (listed, masks) = (distance.min(lists.depth()), &self.masks[distance]);
            for sequence in self.sequences.of_length(distance - listed) {
                for image in lists.before(self.class, sequence, listed) {
                    Address::new(key.hash(kernel, image), 0, self.words.len())
                        .insert(self.words, masks);
                }
            }
        }
    }
}
