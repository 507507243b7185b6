//! Shortest solutions of the Pocket Cube.

mod solver;
mod tables;

pub use solver::{MIN_SCRAMBLE_DISTANCE, Solver};
