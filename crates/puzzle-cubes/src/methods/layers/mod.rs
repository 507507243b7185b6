//! The layers method, and the stages and steps that the solutions of every method have.
//!
//! It goes layer by layer from the bottom, with a few standard sequences and face turns only.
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
mod rules;
mod stages;

pub use rules::solve;

pub use super::solution::{Solution, Stage, Step};
