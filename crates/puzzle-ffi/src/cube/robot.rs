//! Robots by their name or file. `puzzles_cube_options_set` gives one to a solve.

use std::ffi::c_char;

use puzzle_core::cube::Moves;
use puzzle_core::cube::robot::Robot;

use crate::Status;
use crate::guard::guard;

/// The robot file of `source`, which is the name of a built-in robot, JSON, or a path.
///
/// Fails with `PUZZLES_BAD_ROBOT` or a file failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_robot_to_json(
    source: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, Robot::from_option(text!(source))?.to_json()))
}

/// The quickest actions of the robot `source` that make `moves`, as JSON with `seconds` and
/// `actions`.
///
/// Fails as `puzzles_cube_robot_to_json` does, with a notation fault, or with `PUZZLES_UNREACHABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_robot_plan(
    source: *const c_char,
    moves: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, {
            let robot = Robot::from_option(text!(source))?;
            robot.plan(text!(moves).parse::<Moves>()?)?.to_json()
        })
    })
}
