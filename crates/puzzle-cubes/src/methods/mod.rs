//! Solves the cube in stages, as people learn to.

pub mod algs;
mod beginner;
mod cfop;
mod colour_names;
pub mod layers;
mod places;
mod planner;
mod set_up;
mod solution;
mod solver;
mod step_writer;

pub use colour_names::ColourNames;
pub use set_up::rotations;
pub use solver::MethodSolver;
