//! The hot path piece by piece, for the benchmarks. Nothing here is promised.

use puzzle_base::{Budget, Simd, Tasks};

use super::super::hunt::{Hunt, Target};
use super::super::{Search, Solution, Tables};
use super::phase1::Node;
use super::phase2::Finisher;
use super::round::Round;
use super::{TwoPhase, distance};
use crate::algebra::Cubies;
use crate::simd::{Kernel, with_kernel};
use crate::tables::steps::NO_RUN;
use crate::{Cube, Turn};

/// Makes `turns` on `cube`, and reads the phase-1 coordinates once at the end.
pub fn turn(cube: &Cube, turns: &[Turn], simd: Simd) -> [u16; 3] {
    with_kernel!(simd, |kernel| kernel.enter(|| {
        let mut state = kernel.load(&cube.0);
        for &turn in turns {
            state = kernel.then(state, kernel.load(Cubies::of(turn)));
        }
        let orientation = kernel.orientation(state);
        [orientation.twist, orientation.flip, orientation.slice]
    }))
}

/// The sum of all six coordinates of each of `cubes`.
pub fn coordinates(cubes: &[Cube], simd: Simd) -> usize {
    with_kernel!(simd, |kernel| kernel.enter(|| {
        let mut sum = 0;
        for cube in cubes {
            let state = kernel.load(&cube.0);
            let (orientation, [corners, edges, slice]) =
                (kernel.orientation(state), kernel.ranks(state));
            sum += usize::from(orientation.twist + orientation.flip + orientation.slice)
                + corners
                + edges
                + slice;
        }
        sum
    }))
}

/// The sum of the phase-1 bounds of `cubes`.
pub fn look_up(cubes: &[Cube], simd: Simd) -> usize {
    let tables = built_in();
    cubes.iter().map(|cube| usize::from(distance(&tables, &cube.0, simd))).sum()
}

/// Walks all phase-1 solutions of up to `steps` moves, tries no phase 2, and counts the nodes.
pub fn phase1(cube: &Cube, steps: usize, simd: Simd) -> u64 {
    let (search, tables, mut slot) = (Search::new(), built_in(), [Solution::default()]);
    let hunt = Hunt::new(&search, Target::All(0), Budget::new().simd(simd), &mut slot);
    let two_phase = TwoPhase::new(&hunt, &tables, &cube.0);
    let mut round = Round::complete(&tables, &two_phase.views, steps);
    round.phase2_cap = -1;
    let _ = two_phase.run(&round, &Tasks::new(usize::MAX), u64::MAX);
    hunt.meter.spent()
}

/// The length of the shortest phase 2 of `cube`, if that is at most `steps`.
pub fn phase2(cube: &Cube, steps: usize, simd: Simd) -> Option<usize> {
    let (search, tables, mut slot) = (Search::new(), built_in(), [Solution::default()]);
    let hunt = Hunt::new(&search, Target::All(0), Budget::new(), &mut slot);
    let two_phase = TwoPhase::new(&hunt, &tables, &cube.0);
    let round = Round::complete(&tables, &two_phase.views, steps);
    let mut leaf = Node::BLANK;
    leaf.run = NO_RUN;
    let _ =
        with_kernel!(simd, |kernel| Finisher::new(&hunt, &tables, &round).finish(kernel, &[leaf]));
    hunt.best()
}

fn built_in() -> Tables<'static> {
    Search::new().tables().expect("the half-turn metric is built in")
}
