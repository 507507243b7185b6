//! The cube on `puzzle-search`: any moves, costs, goal and mask.
//!
//! `goals` is a view of this, and `puzzle-core` uses it for whatever two-phase search cannot do.

mod encoding;
mod mask;
mod rules;
mod solver;
mod steps;

pub(crate) use encoding::Encoding;
pub use mask::Mask;
pub use rules::Rules;
pub use solver::{Solution, Solver};
