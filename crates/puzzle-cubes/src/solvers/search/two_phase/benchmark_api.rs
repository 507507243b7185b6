//! The hot path piece by piece, for the benchmarks. Nothing here is promised.

use puzzle_base::{Budget, Simd, Tasks};
use puzzle_cube_algebra::tables::phase_moves::NO_RUN;

use super::pass::Pass;
use super::phase1_node::Phase1Leaf;
use super::phase2::Phase2Search;
use super::search::{TwoPhaseSearch, distance};
use crate::model::{Cube, Cubies, Turn};
use crate::solvers::search::request::Request;
use crate::solvers::search::shared_search::{SharedSearch, StopRule};
use crate::solvers::search::solution::Solution;
use crate::solvers::simd::{Kernel, with_kernel};
use crate::solvers::tables::metric_tables::MetricTables;

/// Makes `turns` on `cube`, and reads the phase-1 coordinates once at the end.
pub fn turn(cube: &Cube, turns: &[Turn], simd: Simd) -> [u16; 3] {
    with_kernel!(simd, |kernel| kernel.enter(|| {
        let mut state = kernel.load(&cube.0);
        for &turn in turns {
            state = kernel.then(state, kernel.load(Cubies::of(turn)));
        }
        let coordinates = kernel.phase1_coordinates(state);
        [coordinates.twist, coordinates.flip, coordinates.slice]
    }))
}

/// The sum of all six coordinates of each of `cubes`.
pub fn coordinates(cubes: &[Cube], simd: Simd) -> usize {
    with_kernel!(simd, |kernel| kernel.enter(|| {
        let mut sum = 0;
        for cube in cubes {
            let state = kernel.load(&cube.0);
            let (coordinates, [corners, edges, slice]) =
                (kernel.phase1_coordinates(state), kernel.ranks(state));
            sum += usize::from(coordinates.twist + coordinates.flip + coordinates.slice)
                + corners
                + edges
                + slice;
        }
        sum
    }))
}

/// The sum of the phase-1 bounds of `cubes`.
pub fn look_up(cubes: &[Cube], simd: Simd) -> usize {
    let tables = MetricTables::built_in();
    cubes.iter().map(|cube| usize::from(distance(&tables, &cube.0, simd))).sum()
}

/// Lists all phase-1 solutions of up to `steps` moves, tries no phase 2, and counts the nodes.
pub fn phase1(cube: &Cube, steps: usize, simd: Simd) -> u64 {
    let (request, tables, mut slot) =
        (Request::default(), MetricTables::built_in(), [Solution::default()]);
    let shared =
        SharedSearch::new(&request, StopRule::AllWithin(0), Budget::new().simd(simd), &mut slot);
    let two_phase = TwoPhaseSearch::new(&shared, &tables, &cube.0);
    let mut pass = Pass::complete(&tables, &two_phase.variants, steps);
    pass.phase2_cap = -1;
    let _ = two_phase.run(&pass, &Tasks::new(usize::MAX), u64::MAX);
    shared.meter.spent()
}

/// The length of the shortest phase 2 of `cube`, if that is at most `steps`.
pub fn phase2(cube: &Cube, steps: usize, simd: Simd) -> Option<usize> {
    let (request, tables, mut slot) =
        (Request::default(), MetricTables::built_in(), [Solution::default()]);
    let shared = SharedSearch::new(&request, StopRule::AllWithin(0), Budget::new(), &mut slot);
    let two_phase = TwoPhaseSearch::new(&shared, &tables, &cube.0);
    let pass = Pass::complete(&tables, &two_phase.variants, steps);
    let leaf = Phase1Leaf { run: NO_RUN, ..Phase1Leaf::default() };
    let _ = with_kernel!(simd, |kernel| Phase2Search::new(&shared, &tables, &pass)
        .solve_leaves(kernel, &[leaf]));
    shared.best()
}
