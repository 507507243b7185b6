//! The tables of phase 1. Their rows are twist classes, whose move table is tiny.

use std::array;

use puzzle_cube_algebra::Metric;
use puzzle_cube_algebra::tables::build::breadth_first::CoordinateGraph;
use puzzle_cube_algebra::tables::build::phase_moves;
use puzzle_cube_algebra::tables::build::symmetry_classes::SymmetryClasses;
use puzzle_cube_algebra::tables::coordinates::{SLICES, TWISTS};
use puzzle_cube_algebra::tables::memory::LeUint;
use puzzle_cube_algebra::tables::move_tables::{
    MoveTables, PHASE1_COLUMNS, SYMMETRIES, SymCoordinate,
};

use super::filters;
use super::graph::{column, distances};
use super::layout::{SLICE_ROW, TWIST_CLASSES};
use crate::output::write;

pub fn write_tables(moves: &MoveTables) {
    let classes =
        SymmetryClasses::new(TWISTS, |twist, by| Some(moves.twist_images[twist][by.index()].get()));
    let twist_moves: Vec<_> = (classes.representatives.iter())
        .map(|&first| moves.twist_moves[first].map(|twist| classes.of[twist.get()] as usize))
        .collect();
    write("twists_packed", &classes.of);
    write("twist_moves", &twist_moves);
    write("slice_moves", moves.slice_moves.map(|row| row.map(LeUint::get)));
    write("slice_images", (0..SLICES).map(|slice| slice_images(moves, slice)));
    write("flip_moves", (0..64 + 32).map(|row| flip_moves(moves, row)));

    let steps = phase_moves::phase1(Metric::Htm);
    let graph = CoordinateGraph::new(
        &steps,
        [TWIST_CLASSES, SLICES],
        |class, step| (SymCoordinate::unpack(twist_moves[class][column(step)]), 0),
        |slice, step| {
            moves.slice_images[moves.slice_moves[slice][column(step)].get()].map(LeUint::get)
        },
    );
    let bounds = distances(&graph, TWIST_CLASSES * SLICE_ROW);
    write("twist_slice_distances", &bounds);
    filters::write_tables(moves, &classes, &bounds);
}

fn slice_images(moves: &MoveTables, slice: usize) -> [[usize; 2]; SYMMETRIES] {
    array::from_fn(|by| [moves.slice_images[slice][by].get(), moves.flip_offsets[slice][by].get()])
}

fn flip_moves(moves: &MoveTables, row: usize) -> [[usize; SYMMETRIES]; PHASE1_COLUMNS] {
    array::from_fn(|column| {
        array::from_fn(|by| {
            let image = |of: usize| moves.flip_images[moves.flip_moves[of][column].get()][by].get();
            // What the turn itself flips goes with the low bits only.
            if row < 64 { image(row) } else { image((row - 64) * 64) ^ image(0) }
        })
    })
}
