//! Lower bounds on the length of phase 1, from its compact tables or its exact one.

use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;
use puzzle_cube_algebra::tables::coordinates::{FLIPS, TWISTS};
use puzzle_cube_algebra::tables::move_tables::Phase1Coordinates;
use puzzle_cube_algebra::tables::phase1_entry::Phase1EntryFormat;

use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::MOVE_TABLES;
use crate::solvers::tables::large_two_phase::ExactPhase1Table;
use crate::solvers::tables::metric_tables::MetricTables;

/// The indices of a state's entries in the one or two tables.
pub(super) type EntryIndices = [u32; 2];

/// The pruning tables of phase 1.
pub(super) trait Phase1Pruning: Copy {
    /// Finds and prefetches the entries of a state. It also gives the symmetry whose frame they are
    /// in.
    fn locate(self, kernel: impl Kernel, of: Phase1Coordinates) -> (EntryIndices, usize);

    /// The steps, in the entries' frame, after which phase 1 may end in fewer than `left` steps.
    fn steps_within(self, indices: EntryIndices, left: u8) -> u64;

    /// A Bloom filter, if one helps to prune states that have `left` steps left.
    fn bloom_filter(&self, left: usize) -> Option<BloomFilter<'_>>;

    /// A lower bound on the steps to the end of phase 1, which is 0 only at the end.
    fn bound(self, indices: EntryIndices) -> u8;

    #[inline(always)]
    fn distance(self, kernel: impl Kernel, of: Phase1Coordinates) -> u8 {
        self.bound(self.locate(kernel, of).0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct CompactPruning<'a> {
    format: Phase1EntryFormat,
    tables: [&'a [u8]; 2],
    bloom_filter: BloomFilter<'a>,
    radius: usize,
}

impl<'a> CompactPruning<'a> {
    pub(super) fn new(tables: &MetricTables<'a>) -> Self {
        Self {
            format: Phase1EntryFormat::new(tables.metric),
            tables: [tables.compact.twists, tables.compact.flips],
            bloom_filter: tables.compact.bloom_filter,
            radius: BloomFilter::radius(tables.metric),
        }
    }

    #[inline(always)]
    fn entries(self, indices: EntryIndices) -> [u64; 2] {
        [
            self.format.read(self.tables[0], indices[0] as usize),
            self.format.read(self.tables[1], indices[1] as usize),
        ]
    }
}

impl Phase1Pruning for CompactPruning<'_> {
    #[inline(always)]
    fn locate(self, kernel: impl Kernel, of: Phase1Coordinates) -> (EntryIndices, usize) {
        let slice = MOVE_TABLES.slice_class(of);
        let twist = slice.class * TWISTS + MOVE_TABLES.twist_image(of, slice.symmetry);
        let flip = slice.class * FLIPS + MOVE_TABLES.flip_image(of, slice.symmetry);
        kernel.prefetch(self.tables[0], twist * self.format.bytes());
        kernel.prefetch(self.tables[1], flip * self.format.bytes());
        ([twist as u32, flip as u32], slice.symmetry)
    }

    #[inline(always)]
    fn steps_within(self, indices: EntryIndices, left: u8) -> u64 {
        let [twist, flip] = self.entries(indices);
        self.format.steps_within(twist, left) & self.format.steps_within(flip, left)
    }

    #[inline(always)]
    fn bloom_filter(&self, left: usize) -> Option<BloomFilter<'_>> {
        // With fewer steps left, the table entries prune better.
        (self.radius - 1..=self.radius).contains(&left).then_some(self.bloom_filter)
    }

    #[inline(always)]
    fn bound(self, indices: EntryIndices) -> u8 {
        let [twist, flip] = self.entries(indices);
        Phase1EntryFormat::distance(twist).max(Phase1EntryFormat::distance(flip))
    }
}

#[derive(Clone, Copy)]
pub(super) struct ExactPruning<'a> {
    format: Phase1EntryFormat,
    table: ExactPhase1Table<'a>,
}

impl<'a> ExactPruning<'a> {
    pub(super) fn new(tables: &MetricTables<'a>, table: ExactPhase1Table<'a>) -> Self {
        Self { format: Phase1EntryFormat::new(tables.metric), table }
    }

    #[inline(always)]
    fn entry(self, indices: EntryIndices) -> u64 {
        self.format.read(self.table.entries, indices[0] as usize)
    }
}

impl Phase1Pruning for ExactPruning<'_> {
    #[inline(always)]
    fn locate(self, kernel: impl Kernel, of: Phase1Coordinates) -> (EntryIndices, usize) {
        let edges = ExactPhase1Table::edge_class(self.table.classes, of);
        let index = edges.class * TWISTS + MOVE_TABLES.twist_image(of, edges.symmetry);
        kernel.prefetch(self.table.entries, index * self.format.bytes());
        ([index as u32, 0], edges.symmetry)
    }

    #[inline(always)]
    fn steps_within(self, indices: EntryIndices, left: u8) -> u64 {
        self.format.steps_within(self.entry(indices), left)
    }

    #[inline(always)]
    fn bloom_filter(&self, _: usize) -> Option<BloomFilter<'_>> {
        None
    }

    #[inline(always)]
    fn bound(self, indices: EntryIndices) -> u8 {
        Phase1EntryFormat::distance(self.entry(indices))
    }
}
