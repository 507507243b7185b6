//! The beginner's method: layer by layer from the bottom, with a few sequences that people learn.
//!
//! ```
//! use puzzle_base::Rng;
//! use puzzle_cubes::{Cube, layers};
//!
//! let cube = Cube::random(&mut Rng::from_seed(1));
//! let solution = layers::solve(cube);
//! assert_eq!(solution.stages()[0].name(), "cross");
//! assert!(cube.apply(solution.turns()).is_solved());
//! ```

mod action;
mod beam_search;
mod solution;
mod stages;

pub use beam_search::solve;
pub use solution::{Solution, Stage, Step};
