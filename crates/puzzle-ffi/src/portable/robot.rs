//! The plan of a solution for a robot, with no handle and no heap.

use std::ffi::c_char;

use puzzle_ffi_base::robot;
pub use puzzle_ffi_base::robot::{puzzles_cube_action, puzzles_cube_robot};

use crate::Status;
use crate::full_library::FullLibrary;

/// The quickest actions of `robot` that make `moves`, as indices into its `actions`.
///
/// `moves` are single moves with spaces between, as `puzzles_cube_solve` gives them. The cube may
/// end held any way. `work` is memory that is used during the call, and has room for `work_count`
/// words: `PUZZLES_CUBE_PLAN_WORK` says how many are enough.
///
/// Fails with `PUZZLES_UNKNOWN_MOVE`, `PUZZLES_TOO_MANY_MOVES`, `PUZZLES_BAD_ROBOT`,
/// `PUZZLES_TOO_LITTLE_MEMORY` if `work` is too small, or `PUZZLES_UNREACHABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_plan(
    robot: *const puzzles_cube_robot,
    moves: *const c_char,
    work: *mut u32,
    work_count: usize,
    plan: *mut u16,
    capacity: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the contract covers every pointer.
    unsafe { robot::plan::<FullLibrary>(robot, moves, work, work_count, plan, capacity, count) }
}
