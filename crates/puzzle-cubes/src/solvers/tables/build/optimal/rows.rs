//! Sets the bits of every key of one corner class.

use puzzle_cube_algebra::tables::memory::LeUint;

use super::key_lists::{Classes, KeyLists};
use super::sequences::Sequences;
use crate::model::Metric;
use crate::solvers::simd::Kernel;
use crate::solvers::tables::optimal::{Address, Key, Masks, OptimalLayout};

pub(super) struct RowBuilder<'a, K: Kernel> {
    kernel: K,
    layout: OptimalLayout,
    masks: &'a [Masks],
    sequences: Sequences,
    cosets: KeyLists<'a, K>,
    positions: KeyLists<'a, K>,
}

impl<'a, K: Kernel> RowBuilder<'a, K> {
    pub(super) fn new(
        kernel: K,
        layout: OptimalLayout,
        classes: &'a Classes<'a>,
        masks: &'a [Masks],
    ) -> Self {
        // Deeper lists would make the build faster, but these take up to 27 MB.
        let listed = if layout.metric == Metric::Qtm { 8 } else { 7 };
        let longest = layout.depth(Key::Coset) - listed;
        let sequences = Sequences::new(layout.metric, longest);
        let [cosets, positions] = [Key::Coset, Key::Position].map(|key| {
            KeyLists::new(kernel, key, classes, &sequences, layout.depth(key) - longest)
        });
        Self { kernel, layout, masks, sequences, cosets, positions }
    }

    /// The bits that the cosets of `class` set, with repeats.
    pub(super) fn load(&self, class: usize) -> u64 {
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut load = 0;
                for distance in 0..=self.layout.depth(Key::Coset) {
                    let listed = distance.min(self.cosets.depth());
                    for sequence in self.sequences.of_length(distance - listed) {
                        let keys = self.cosets.before(class, sequence, listed).len();
                        load += (keys * self.layout.bits(distance)) as u64;
                    }
                }
                load
            },
        )
    }

    pub(super) fn fill(&self, class: usize, row: &mut [LeUint<8>]) {
        row.fill(LeUint::new(0));
        self.kernel.enter(
            #[inline(always)]
            || {
                // Each call is compiled for its key.
                self.insert(Key::Coset, &self.cosets, class, row);
                self.insert(Key::Position, &self.positions, class, row);
            },
        );
    }

    #[inline(always)]
    fn insert(&self, key: Key, lists: &KeyLists<'_, K>, class: usize, row: &mut [LeUint<8>]) {
        let words = 0..row.len() as u32;
        for distance in 0..=self.layout.depth(key) {
            let (listed, masks) = (distance.min(lists.depth()), &self.masks[distance]);
            for sequence in self.sequences.of_length(distance - listed) {
                for image in lists.before(class, sequence, listed) {
                    Address::new(key.hash(self.kernel, image), words.clone()).insert(row, masks);
                }
            }
        }
    }
}
