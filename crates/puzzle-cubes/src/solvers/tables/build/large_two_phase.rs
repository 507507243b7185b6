//! Fills the large tables of two-phase search.

use puzzle_base::Halt;
use puzzle_cube_algebra::tables::build::breadth_first::CoordinateGraph;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::build::symmetry_classes::SymmetryClasses;
use puzzle_cube_algebra::tables::build::{compact, phase_moves};
use puzzle_cube_algebra::tables::coordinates::{FLIPS, RANKS, TWISTS};
use puzzle_cube_algebra::tables::memory::{self, LeUint};
use puzzle_cube_algebra::tables::move_tables::{Phase1Coordinates, SLICE_CLASSES, SymCoordinate};
use puzzle_cube_algebra::tables::phase_moves::PhaseStep;
use puzzle_cube_algebra::tables::phase1_entry::Phase1EntryFormat;

use crate::model::Metric;
use crate::solvers::tables::built_in::MOVE_TABLES;
use crate::solvers::tables::large_two_phase::{EDGE_CLASSES, ExactPhase1Table};

pub(super) fn phase1(metric: Metric, table: &mut [u8], runner: &BuildRunner) -> Result<(), Halt> {
    let [class_bytes, entries] = memory::sections_mut(table, ExactPhase1Table::sizes(metric));
    let edges = |index: usize| Phase1Coordinates {
        twist: 0,
        flip: (index % FLIPS) as u16,
        slice: MOVE_TABLES.slice_representatives[index / FLIPS].get() as u16,
    };
    // The slice is a representative already, so only the symmetries that fix it apply.
    let classes = SymmetryClasses::new(SLICE_CLASSES * FLIPS, |index, by| {
        let (edges, by) = (edges(index), by.index());
        let slice = usize::from(edges.slice);
        (MOVE_TABLES.slice_images[slice][by].get() == slice)
            .then(|| index / FLIPS * FLIPS + MOVE_TABLES.flip_image(edges, by))
    });
    let packed: &mut [LeUint<4>] = bytemuck::cast_slice_mut(class_bytes);
    classes.store(packed);

    let next_row = |class: usize, step: PhaseStep| -> (SymCoordinate, usize) {
        let next = step.apply_phase1(MOVE_TABLES, edges(classes.representatives[class]));
        (ExactPhase1Table::edge_class(packed, next), 0)
    };
    let map = |twist, step| compact::twist_map(MOVE_TABLES, twist, step);
    CoordinateGraph::new(&phase_moves::phase1(metric), [EDGE_CLASSES, TWISTS], next_row, map)
        .fill_phase1_entries(Phase1EntryFormat::new(metric), entries, runner, 1.0)
}

pub(super) fn phase2(metric: Metric, table: &mut [u8], runner: &BuildRunner) -> Result<(), Halt> {
    compact::edge_graph(MOVE_TABLES, &phase_moves::phase2(metric), &MOVE_TABLES.corner_ranks, RANKS)
        .fill_nibbles(table, runner, 1.0)
}
