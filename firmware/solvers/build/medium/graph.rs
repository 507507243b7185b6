//! Breadth-first search, by the builder of the desktop's tables.

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::build::breadth_first::CoordinateGraph;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::phase_moves::PhaseStep;

/// The distance of each of the `entries` of `graph`, in four bits.
pub fn distances(graph: &CoordinateGraph<'_>, entries: usize) -> Vec<u8> {
    let mut words = vec![0_u32; entries / 8];
    let bytes = bytemuck::cast_slice_mut(&mut words);
    let runner = BuildRunner::new(Budget::new());
    graph.fill_nibbles(bytes, &runner, 1.0).expect("nothing stops the build");
    bytes.to_vec()
}

/// The column of a step, which in the half-turn metric turns one face.
pub fn column(step: PhaseStep) -> usize {
    step.columns[0].into()
}
