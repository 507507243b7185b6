//! Lower bounds on the length of phase 1, from its compact tables or its exact one.

use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;
use puzzle_cube_algebra::tables::coordinates::{FLIPS, TWISTS};
use puzzle_cube_algebra::tables::move_tables::{Phase1Coordinates, ReducedCoordinates};
use puzzle_cube_algebra::tables::phase_moves::PhaseMoves;
use puzzle_cube_algebra::tables::phase1_entry::Phase1EntryFormat;

use super::phase1_node::Phase1Node;
use crate::model::Metric;
use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::HeldMoveTables;
use crate::solvers::tables::large_two_phase::ExactPhase1Table;
use crate::solvers::tables::metric_tables::MetricTables;

/// The pruning tables of phase 1.
///
/// The entries of a state are in the *frame* of a symmetry, which is given with the state.
pub(super) trait Phase1Pruning: Copy {
    type State: Copy + Default;

    /// The state that has these coordinates, and its symmetry.
    fn locate(self, of: Phase1Coordinates) -> (Self::State, usize);

    /// The state after a step in the frame of `from`, and its symmetry.
    fn turn(self, from: &Phase1Node<Self::State>, step: usize) -> (Self::State, usize);

    /// Starts to fetch the entries of `state`.
    fn prefetch(self, kernel: impl Kernel, state: Self::State);

    /// The steps, in the entries' frame, after which phase 1 may end in fewer than `left` steps.
    fn steps_within(self, state: Self::State, left: u8) -> u64;

    /// A Bloom filter, if one helps to prune states that have `left` steps left, and the function
    /// that gives their keys.
    fn bloom_filter(&self, left: usize) -> Option<(BloomFilter<'_>, impl Fn(Self::State) -> u32)>;

    /// A lower bound on the steps to the end of phase 1, which is 0 only at the end.
    fn distance(self, of: Phase1Coordinates) -> u8;
}

/// The compact tables of any metric. `IS_HTM` promises the half-turn metric, whose entry format is
/// then a constant of the search loops.
#[derive(Clone, Copy)]
pub(super) struct CompactPruning<'a, const IS_HTM: bool> {
    move_tables: HeldMoveTables,
    format: Phase1EntryFormat,
    steps: &'a PhaseMoves,
    tables: [&'a [u8]; 2],
    bloom_filter: BloomFilter<'a>,
    radius: usize,
}

impl<'a, const IS_HTM: bool> CompactPruning<'a, IS_HTM> {
    pub(super) fn new(tables: &MetricTables<'a>) -> Self {
        Self {
            move_tables: HeldMoveTables::new(),
            format: Phase1EntryFormat::new(tables.metric),
            steps: tables.compact.phase1,
            tables: [tables.compact.twists, tables.compact.flips],
            bloom_filter: tables.compact.bloom_filter,
            radius: BloomFilter::radius(tables.metric),
        }
    }

    #[inline(always)]
    fn format(self) -> Phase1EntryFormat {
        if IS_HTM { Phase1EntryFormat::new(Metric::Htm) } else { self.format }
    }

    #[inline(always)]
    fn indices(state: ReducedCoordinates) -> [usize; 2] {
        let class = usize::from(state.slice_class);
        [class * TWISTS + usize::from(state.twist), class * FLIPS + usize::from(state.flip)]
    }

    #[inline(always)]
    fn entries(self, state: ReducedCoordinates) -> [u64; 2] {
        let [twist, flip] = Self::indices(state);
        [self.format().read(self.tables[0], twist), self.format().read(self.tables[1], flip)]
    }
}

impl<const IS_HTM: bool> Phase1Pruning for CompactPruning<'_, IS_HTM> {
    type State = ReducedCoordinates;

    #[inline(always)]
    fn locate(self, of: Phase1Coordinates) -> (ReducedCoordinates, usize) {
        let slice = self.move_tables.slice_class(of);
        (self.move_tables.reduce(of, slice), slice.symmetry)
    }

    #[inline(always)]
    fn turn(self, from: &Phase1Node<Self::State>, step: usize) -> (ReducedCoordinates, usize) {
        let step = self.steps.list[step];
        let (state, change) = if self.format().turns_two_faces() {
            self.locate(step.apply_phase1(&self.move_tables, self.move_tables.unreduce(from.state)))
        } else {
            self.move_tables.turn_reduced(from.state, step.columns[0])
        };
        (state, self.move_tables.products[from.symmetry()][change].into())
    }

    #[inline(always)]
    fn prefetch(self, kernel: impl Kernel, state: ReducedCoordinates) {
        let [twist, flip] = Self::indices(state);
        kernel.prefetch(self.tables[0], twist * self.format().bytes());
        kernel.prefetch(self.tables[1], flip * self.format().bytes());
    }

    #[inline(always)]
    fn steps_within(self, state: ReducedCoordinates, left: u8) -> u64 {
        let [twist, flip] = self.entries(state);
        self.format().steps_within(twist, left) & self.format().steps_within(flip, left)
    }

    #[inline(always)]
    fn bloom_filter(&self, left: usize) -> Option<(BloomFilter<'_>, impl Fn(Self::State) -> u32)> {
        // With fewer steps left, the table entries prune better.
        let helps = (self.radius - 1..=self.radius).contains(&left);
        helps.then_some((self.bloom_filter, BloomFilter::key))
    }

    #[inline(always)]
    fn distance(self, of: Phase1Coordinates) -> u8 {
        let [twist, flip] = self.entries(self.locate(of).0);
        Phase1EntryFormat::distance(twist).max(Phase1EntryFormat::distance(flip))
    }
}

#[derive(Clone, Copy)]
pub(super) struct ExactPruning<'a> {
    move_tables: HeldMoveTables,
    format: Phase1EntryFormat,
    steps: &'a PhaseMoves,
    table: ExactPhase1Table<'a>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ExactState {
    index: u32,
    /// In the frame of the variant, and not that of the entry.
    coordinates: Phase1Coordinates,
}

impl<'a> ExactPruning<'a> {
    pub(super) fn new(tables: &MetricTables<'a>, table: ExactPhase1Table<'a>) -> Self {
        Self {
            move_tables: HeldMoveTables::new(),
            format: Phase1EntryFormat::new(tables.metric),
            steps: tables.compact.phase1,
            table,
        }
    }

    #[inline(always)]
    fn entry(self, state: ExactState) -> u64 {
        self.format.read(self.table.entries, state.index as usize)
    }
}

impl Phase1Pruning for ExactPruning<'_> {
    type State = ExactState;

    #[inline(always)]
    fn locate(self, of: Phase1Coordinates) -> (ExactState, usize) {
        let edges = ExactPhase1Table::edge_class(self.table.classes, of);
        let index = edges.class * TWISTS + self.move_tables.twist_image(of, edges.symmetry);
        (ExactState { index: index as u32, coordinates: of }, edges.symmetry)
    }

    #[inline(always)]
    fn turn(self, from: &Phase1Node<ExactState>, step: usize) -> (ExactState, usize) {
        let step = self.steps.list[usize::from(self.steps.preimages[from.symmetry()][step])];
        self.locate(if self.format.turns_two_faces() {
            step.apply_phase1(&self.move_tables, from.state.coordinates)
        } else {
            self.move_tables.turn_phase1(from.state.coordinates, step.columns[0])
        })
    }

    #[inline(always)]
    fn prefetch(self, kernel: impl Kernel, state: ExactState) {
        kernel.prefetch(self.table.entries, state.index as usize * self.format.bytes());
    }

    #[inline(always)]
    fn steps_within(self, state: ExactState, left: u8) -> u64 {
        self.format.steps_within(self.entry(state), left)
    }

    #[inline(always)]
    fn bloom_filter(&self, _: usize) -> Option<(BloomFilter<'_>, impl Fn(ExactState) -> u32)> {
        None::<(_, fn(ExactState) -> u32)>
    }

    #[inline(always)]
    fn distance(self, of: Phase1Coordinates) -> u8 {
        Phase1EntryFormat::distance(self.entry(self.locate(of).0))
    }
}
