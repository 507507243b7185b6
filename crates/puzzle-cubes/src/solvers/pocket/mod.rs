//! Shortest solutions of the Pocket Cube.

mod solver;

pub use solver::{MIN_SCRAMBLE_DISTANCE, Solver};
