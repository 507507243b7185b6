//! The Rubik's Cube and the Pocket Cube.

#[cfg(feature = "std")]
pub mod sol;

pub use puzzle_cubes::*;
