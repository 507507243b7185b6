//! The plan of a solution for a robot.

use core::ffi::c_char;

use puzzle_ffi_base::robot::{self, puzzles_cube_robot};
use puzzle_ffi_base::status::Status;

use crate::library::Firmware;

#[unsafe(no_mangle)]
unsafe extern "C" fn puzzles_cube_plan(
    robot: *const puzzles_cube_robot,
    moves: *const c_char,
    work: *mut u32,
    work_count: usize,
    plan: *mut u16,
    capacity: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { robot::plan::<Firmware>(robot, moves, work, work_count, plan, capacity, count) }
}
