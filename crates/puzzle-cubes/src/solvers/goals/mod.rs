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

mod error;
mod goal;
mod limits;
mod options;
mod parse;
mod placement;
mod shape;
mod solver;

pub use error::SolveError;
pub use goal::Goal;
pub use limits::{DEFAULT_NODES, MAX_COUNT, MAX_LENGTH};
pub use options::Options;
pub use parse::ParseError;
pub(crate) use placement::Placement;
pub use solver::{Solutions, Solver};

pub use crate::model::PieceSet;
