//! The Pocket Cube.

#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod solver_tables;
mod state;

#[cfg(feature = "alloc")]
pub use solver::{MIN_SCRAMBLE_DISTANCE, Solver};
pub use state::PocketCube;

#[cfg(feature = "alloc")]
pub use crate::goals::{Options, SolveError};
