//! Whether a robot could solve a cube at all.
//!
//! Fix one way from the start to each pose. Any other way there differs from it by a product of
//! loops, and each transition closes one loop. So what the robot can do is a few cosets of the group
//! of those loops, or less if it has poses that it cannot come back to.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use puzzle_search::generates_any;

use crate::model::{AxisTurn, Cube, Cubies, Grip, Size};
use crate::robots::{Machine, Rotation};
use crate::solvers::general::Encoding;

/// False only if no plan of `machine` solves `cube`.
pub(super) fn may_solve(
    machine: &Machine,
    cube: Cube,
    size: Size,
    meter: &Meter,
) -> Result<bool, Halt> {
    let mut ways = vec![None; machine.states * Rotation::COUNT];
    ways[machine.start_pose().index()] = Some(Cubies::SOLVED);
    let mut loops = Vec::new();
    for (pose, transition) in machine.reachable() {
        let step = transition.step_on_cube(pose.rotation).map_or(&Cubies::SOLVED, AxisTurn::cubies);
        let way = ways[pose.index()].unwrap_or(Cubies::SOLVED).then(step);
        let fixed = ways[transition.pose_after(pose.rotation).index()].get_or_insert(way);
        loops.push(way.then(&fixed.inverse()));
    }
    let to_ends = machine.end_poses().filter_map(|pose| ways[pose.index()]);
    // A 2x2x2 has no centres, so it is solved however its corners are held.
    let (encoding, grips) = match size {
        Size::Two => (Encoding::corners(), Rotation::COUNT),
        _ => (Encoding::by_centres(), 1),
    };
    let solved = Grip::all().take(grips).map(|grip| grip.0.conjugators()[1]);
    let needed = to_ends.flat_map(|way| {
        solved.clone().map(move |solved| cube.0.inverse().then(&solved).then(&way.inverse()))
    });

    let permutation = |cubies: Cubies| encoding.permutation(&cubies);
    let (loops, needed) = (loops.into_iter().map(permutation), needed.map(permutation));
    Ok(generates_any(encoding.layout(), loops, needed, meter)? != Some(false))
}
