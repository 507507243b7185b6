//! The tables of phase 2: the desktop's, with what can be worked out left out.

use std::array;

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::build;
use puzzle_cube_algebra::tables::build::breadth_first::CoordinateGraph;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::compact::CompactTables;
use puzzle_cube_algebra::tables::coordinates::SLICE_RANKS;
use puzzle_cube_algebra::tables::memory::{LeUint, nibble};
use puzzle_cube_algebra::tables::move_tables::{
    CORNER_COSETS, MoveTables, PHASE2_COLUMNS, PHASE2_TURNS, RANK_CLASSES, SYMMETRIES,
    SymCoordinate,
};
use puzzle_cube_algebra::{Metric, Symmetry};

use super::graph::{column, distances};
use super::layout::EDGE_BOUNDS;
use crate::output::write;

pub fn write_tables(moves: &MoveTables) {
    let ranks = moves.edges.of_rank.map(|packed| SymCoordinate::unpack(packed.get()));
    write("rank_symmetries", ranks.chunks(2).map(|pair| pair[0].symmetry | pair[1].symmetry << 4));
    write("representatives", (0..ranks.len()).filter(|&rank| ranks[rank].symmetry == 0));
    write("corner_symmetries", Symmetry::ud_preserving().map(same_for_corners));
    for (name, classes) in [("corner", &moves.corners), ("edge", &moves.edges)] {
        let rows = classes.moves.iter().map(|row| turn_columns(row.map(LeUint::get)));
        write(&format!("{name}_moves"), rows);
        write(&format!("{name}_inverses"), classes.inverses.map(LeUint::get));
    }
    let images = |by: usize| turn_columns(moves.column_images.map(|images| images[by]));
    write("column_images", (0..SYMMETRIES).map(images));
    let rank_images = |rank: u8| moves.slice_rank_images[usize::from(rank)];
    write("slice_rank_moves", moves.slice_rank_moves.map(|row| row.map(rank_images)));
    write("cosets", moves.corner_cosets.iter().map(|images| images[0].get()));
    write("coset_images", coset_images(moves));

    write("edge_distances", edge_slice_distances(moves));

    let mut words = vec![0_u32; CompactTables::bytes(Metric::Htm) / 4];
    let bytes = bytemuck::cast_slice_mut(&mut words);
    build::compact::fill(moves, Metric::Htm, bytes, &BuildRunner::new(Budget::new()))
        .expect("nothing stops the build");
    let CompactTables { corners, edges, .. } = CompactTables::new(Metric::Htm, bytes);
    write("corner_distances", corners);
    write("edge_bound_indices", edges.chunks(2).map(bound_indices));
}

fn edge_slice_distances(moves: &MoveTables) -> Vec<u8> {
    distances(
        &CoordinateGraph::new(
            &build::phase_moves::phase2(Metric::Htm),
            [RANK_CLASSES, SLICE_RANKS],
            |class, step| (SymCoordinate::unpack(moves.edges.moves[class][column(step)].get()), 0),
            |rank, step| {
                let turned = moves.slice_rank_moves[rank][column(step)];
                moves.slice_rank_images[usize::from(turned)].map(usize::from)
            },
        ),
        RANK_CLASSES * SLICE_RANKS,
    )
}

/// A row without its last column, which is for no turn.
fn turn_columns<T: Copy>(row: [T; PHASE2_COLUMNS]) -> [T; PHASE2_TURNS.len()] {
    array::from_fn(|column| row[column])
}

/// The index of the symmetry that reorders the corners as `symmetry` does the edges of U and D.
fn same_for_corners(symmetry: Symmetry) -> usize {
    let edges = &symmetry.conjugators()[0].edges[..8];
    Symmetry::ud_preserving()
        .position(|other| other.conjugators()[0].corners[..8] == *edges)
        .expect("the symmetries make the same permutations of both")
}

fn coset_images(moves: &MoveTables) -> Vec<[usize; SYMMETRIES]> {
    let mut images = vec![[0; SYMMETRIES]; CORNER_COSETS];
    for cosets in &moves.corner_cosets {
        for (coset, products) in cosets.iter().zip(&moves.products) {
            images[coset.get()] = products.map(|both| cosets[usize::from(both)].get());
        }
    }
    images
}

/// Four distances of four bits, as four indices of [`EDGE_BOUNDS`].
fn bound_indices(distances: &[u8]) -> usize {
    let index = |at| EDGE_BOUNDS.partition_point(|&bound| bound <= nibble(distances, at)) - 1;
    (0..4).map(|at| index(at) << (2 * at)).sum()
}
