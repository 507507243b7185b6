//! The solver of the medium or the small build.

use puzzle_core::cube::Cube;
use puzzle_ffi_base::limits::Limits;
#[cfg(not(feature = "small"))]
use puzzle_firmware_solvers::medium as method;
#[cfg(feature = "small")]
use puzzle_firmware_solvers::small as method;
use puzzle_firmware_solvers::{MAX_LENGTH, Request, SolveError, TurnBuffer};

/// `PUZZLES_CUBE_SOLUTION_CAPACITY`, which has to hold a letter, a suffix and a gap for each turn.
const SOLUTION_CAPACITY: usize = 256;
const _: () = assert!(3 * MAX_LENGTH <= SOLUTION_CAPACITY);

pub(crate) fn solve(
    cube: Cube,
    limits: &Limits,
    is_stopped: &dyn Fn() -> bool,
) -> Result<TurnBuffer, SolveError> {
    let Limits { max_length, nodes, without, .. } = *limits;
    method::solve(cube, &Request { max_length, nodes, stop: Some(is_stopped), without })
}
