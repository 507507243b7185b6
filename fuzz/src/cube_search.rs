//! A search of the cube that is small enough to run for each input.

use puzzle_core::cube::{Input, Options, Solution, Solver};

use crate::errors::accepted;
use crate::limits::{MEMORY, control};

/// The solution, or else nothing once the error has been checked.
pub fn solve_briefly(cube: impl Into<Input>, options: Options) -> Option<Solution> {
    // A shared solver would keep its tables, and then one input could change the result of the next.
    accepted(Solver::new().solve(cube.into(), &options.memory(MEMORY).control(control())), "")
}
