//! Robots that solve a cube, and their plans.
//!
//! A [`Robot`] is a state machine whose actions move the cube and take time. Give one to
//! [`Options::robot`](super::Options::robot), and the search looks for the least time.
//!
//! ```
//! use puzzle_core::cube::robot::Robot;
//! use puzzle_core::cube::{self, Cube, Options};
//!
//! let options = Options::new().robot("flipper".parse::<Robot>()?);
//! let solution = cube::solve(Cube::from_moves("F D'")?, &options)?;
//! let plan = solution.plan().expect("there is a robot");
//! assert_eq!(plan.to_string(), "turn right, flip, turn left");
//! assert_eq!(plan.seconds(), 2.8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod definition;
mod error;
mod file;
mod plan;

pub use action::Action;
pub use definition::{BUILT_IN, MAX_PLAN_MOVES, Robot};
pub use error::RobotError;
pub use plan::Plan;
