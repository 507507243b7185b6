//! The Rubik's Cube and the Pocket Cube.

pub use puzzle_cubes::*;
