//! The cube group: turns, their costs, their effect on the pieces, and its symmetries.
//!
//! The build script compiles this module too, so it uses nothing else in the crate.

mod axis_turn;
mod cubies;
mod metric;
mod symmetry;
mod turn;

pub(crate) use axis_turn::AxisTurn;
pub(crate) use cubies::Cubies;
pub use metric::Metric;
pub(crate) use symmetry::Symmetry;
pub use turn::{Amount, Face, Turn};
