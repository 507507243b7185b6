//! Shortest solutions of part of the cube, and random states of part of it.
//!
//! ```
//! use puzzle_base::{Budget, Rng};
//! use puzzle_cubes::Cube;
//! use puzzle_cubes::goals::{Goal, Options, Solver};
//!
//! let goal: Goal = "cross:U".parse()?;
//! let solver = Solver::new(goal, Options::new(), Budget::new())?;
//! let cube = Cube::random(&mut Rng::from_seed(1));
//! let found = solver.solve(cube, Budget::new())?;
//! assert!(found.best().len() <= 8);
//! assert!(goal.is_met(cube.apply(found.best().iter().copied())));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod coordinate;
mod error;
mod goal;
mod options;
mod piece_set;
mod search;
mod solver;
mod steps;

pub use error::{ParseError, SolveError};
pub use goal::Goal;
pub use options::{MAX_COUNT, MAX_LENGTH, Options};
pub(crate) use piece_set::Piece;
pub use piece_set::PieceSet;
pub use solver::{DEFAULT_NODES, Solutions, Solver};
