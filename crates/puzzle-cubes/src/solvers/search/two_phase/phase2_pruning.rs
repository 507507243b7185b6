//! Lower bounds on the cost of phase 2, from its compact tables or its large one.

use puzzle_cube_algebra::tables::compact::COSET_ROW;
use puzzle_cube_algebra::tables::coordinates::{RANKS, SLICE_RANKS};
use puzzle_cube_algebra::tables::memory::{LeUint, nibble};
use puzzle_cube_algebra::tables::move_tables::{Phase2Coordinates, RANK_CLASSES, SYMMETRIES};

use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::{HeldMoveTables, MOVE_TABLES};
use crate::solvers::tables::metric_tables::MetricTables;

#[derive(Clone, Copy)]
pub(super) struct Phase2Pruning<'a> {
    pub(super) move_tables: HeldMoveTables,
    corners: &'a [u8],
    edges: &'a [u8],
    /// The column of `edges` for each order of the corners. `row` is the length of a row.
    columns: &'a [[LeUint<2>; SYMMETRIES]; RANK_CLASSES],
    row: usize,
}

impl<'a> Phase2Pruning<'a> {
    pub(super) fn new(tables: &MetricTables<'a>) -> Self {
        let (edges, columns, row) = match tables.phase2 {
            Some(edges) => (edges, &MOVE_TABLES.corner_ranks, RANKS),
            None => (tables.compact.edges, &MOVE_TABLES.corner_cosets, COSET_ROW),
        };
        let corners = tables.compact.corners;
        Self { move_tables: HeldMoveTables::new(), corners, edges, columns, row }
    }

    /// The weaker bound, whose table stays in the cache and so needs no prefetch.
    #[inline(always)]
    pub(super) fn by_corners(&self, of: Phase2Coordinates) -> i32 {
        let (class, slice) = self.move_tables.corner_table_index(of);
        nibble(self.corners, class * SLICE_RANKS + slice).into()
    }

    /// Finds the entry of the stronger bound, and starts to fetch it.
    #[inline(always)]
    pub(super) fn locate(&self, kernel: impl Kernel, of: Phase2Coordinates) -> u32 {
        let (class, column) = self.move_tables.edge_table_index(of, self.columns);
        let entry = class * self.row + column;
        kernel.prefetch(self.edges, entry / 2);
        entry as u32
    }

    /// The stronger bound, at an entry that `locate` found.
    #[inline(always)]
    pub(super) fn by_edges(&self, entry: u32) -> i32 {
        nibble(self.edges, entry as usize).into()
    }
}
