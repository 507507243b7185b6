//! What every solver is asked, and what it answers.
//!
//! The public builders, solutions and errors of `search`, `goals` and `pocket` are views of these,
//! and `puzzle-core` works with these alone.

mod constraints;
mod failure;
mod solution_data;

pub use constraints::{Constraints, SEVERAL_FACES};
pub use failure::Failure;
#[cfg(feature = "alloc")]
pub use solution_data::Outcome;
pub use solution_data::SolutionData;
