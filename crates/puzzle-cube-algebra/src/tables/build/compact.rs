//! Fills the compact table of a metric.

use core::array;

use puzzle_base::Halt;

use super::breadth_first::CoordinateGraph;
use super::runner::BuildRunner;
use super::{bloom_filter, phase_moves};
use crate::group::Metric;
use crate::tables::bloom_filter::BloomFilter;
use crate::tables::compact::CompactTables;
use crate::tables::coordinates::{FLIPS, SLICE_RANKS, TWISTS};
use crate::tables::memory::{self, LeUint};
use crate::tables::move_tables::{
    CORNER_COSETS, MoveTables, Phase1Coordinates, Phase2Coordinates, RANK_CLASSES, SLICE_CLASSES,
    SYMMETRIES, SymCoordinate,
};
use crate::tables::phase_moves::{PhaseMoves, PhaseStep};
use crate::tables::phase1_entry::Phase1EntryFormat;

pub fn fill(
    move_tables: &MoveTables,
    metric: Metric,
    table: &mut [u8],
    runner: &BuildRunner,
) -> Result<(), Halt> {
    let [phase1_bytes, phase2_bytes, twists, flips, bloom_filter, corners, edges] =
        memory::sections_mut(table, CompactTables::sizes(metric));
    let (phase1, phase2) = (phase_moves::phase1(metric), phase_moves::phase2(metric));
    phase1_bytes.copy_from_slice(bytemuck::bytes_of(&phase1));
    phase2_bytes.copy_from_slice(bytemuck::bytes_of(&phase2));

    bloom_filter::fill(
        move_tables,
        &phase1,
        BloomFilter::radius(metric),
        bytemuck::cast_slice_mut(bloom_filter),
    );

    let format = Phase1EntryFormat::new(metric);
    let from_slice = |class: usize, step: PhaseStep| {
        let slice = move_tables.slice_representatives[class].get() as u16;
        step.apply_phase1(move_tables, Phase1Coordinates { slice, ..Phase1Coordinates::default() })
    };
    let next_row = |class, step| (move_tables.slice_class(from_slice(class, step)), 0);
    CoordinateGraph::new(&phase1, [SLICE_CLASSES, TWISTS], next_row, |twist, step| {
        twist_map(move_tables, twist, step)
    })
    .fill_phase1_entries(format, twists, runner, 0.15)?;

    let next_row = |class, step| {
        let next = from_slice(class, step);
        let to = move_tables.slice_class(next);
        (to, move_tables.flip_offsets[usize::from(next.slice)][to.symmetry].get())
    };
    let map = |flip: usize, step: PhaseStep| {
        let next = step.apply_phase1(
            move_tables,
            Phase1Coordinates { flip: flip as u16, ..Phase1Coordinates::default() },
        );
        move_tables.flip_images[usize::from(next.flip)].map(LeUint::get)
    };
    CoordinateGraph::new(&phase1, [SLICE_CLASSES, FLIPS], next_row, map)
        .fill_phase1_entries(format, flips, runner, 0.15)?;

    let next_row = |class, step: PhaseStep| {
        let corners = SymCoordinate { class, symmetry: 0 }.pack() as u16;
        let next = step.apply_phase2(
            move_tables,
            Phase2Coordinates { corners, ..Phase2Coordinates::default() },
        );
        (SymCoordinate::unpack(next.corners.into()), 0)
    };
    let map = |slice: usize, step: PhaseStep| {
        let start = Phase2Coordinates { slice: slice as u16, ..Phase2Coordinates::default() };
        move_tables.slice_rank_images[usize::from(step.apply_phase2(move_tables, start).slice)]
            .map(usize::from)
    };
    CoordinateGraph::new(&phase2, [RANK_CLASSES, SLICE_RANKS], next_row, map)
        .fill_nibbles(corners, runner, 0.05)?;

    edge_graph(move_tables, &phase2, &move_tables.corner_cosets, CORNER_COSETS)
        .fill_nibbles(edges, runner, 0.65)
}

/// The phase-2 graph whose rows are edge classes. `images` gives the column of the corners.
pub fn edge_graph<'a>(
    move_tables: &MoveTables,
    steps: &'a PhaseMoves,
    images: &[[LeUint<2>; SYMMETRIES]; RANK_CLASSES],
    columns: usize,
) -> CoordinateGraph<'a> {
    // For each column, some corners that are in it.
    let mut examples = alloc::vec![0; columns];
    for packed in move_tables.corners.of_rank {
        let corners = packed.get() as u16;
        examples[move_tables
            .edge_table_index(Phase2Coordinates { corners, ..Phase2Coordinates::default() }, images)
            .1] = corners;
    }
    let next_row = |class, step: PhaseStep| {
        let edges = SymCoordinate { class, symmetry: 0 }.pack() as u16;
        let next = step
            .apply_phase2(move_tables, Phase2Coordinates { edges, ..Phase2Coordinates::default() });
        (SymCoordinate::unpack(next.edges.into()), 0)
    };
    let map = |column: usize, step: PhaseStep| {
        let start = Phase2Coordinates { corners: examples[column], ..Phase2Coordinates::default() };
        let next = step.apply_phase2(move_tables, start);
        array::from_fn(|frame| {
            move_tables
                .edge_table_index(Phase2Coordinates { edges: frame as u16, ..next }, images)
                .1
        })
    };
    CoordinateGraph::new(steps, [RANK_CLASSES, columns], next_row, map)
}

pub fn twist_map(move_tables: &MoveTables, twist: usize, step: PhaseStep) -> [usize; SYMMETRIES] {
    let next = step.apply_phase1(
        move_tables,
        Phase1Coordinates { twist: twist as u16, ..Phase1Coordinates::default() },
    );
    move_tables.twist_images[usize::from(next.twist)].map(LeUint::get)
}
