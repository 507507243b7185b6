//! Robots as state machines, and the cheapest actions that make a given solution.
//!
//! A *step* is a turn of one axis, such as `R L2`. A *pose* is a robot's state together with how it
//! holds the cube. `puzzle-core` has the names, the seconds and the file that users see.

#[cfg(feature = "alloc")]
mod machine;
mod planner;
mod rotation;
mod steps;
mod transition;

#[cfg(feature = "alloc")]
pub use crate::solvers::robot::{Failure, Found, Solver, Tables};
#[cfg(feature = "alloc")]
pub use machine::{Action, Machine};
pub use planner::{Cost, Planner};
pub use puzzle_cube_algebra::AxisTurn as Step;
#[cfg(feature = "alloc")]
pub(crate) use rotation::{Rotation, step_image};
#[cfg(feature = "alloc")]
pub(crate) use steps::merged;
pub use steps::write_steps;
#[cfg(feature = "alloc")]
pub(crate) use transition::Pose;
pub use transition::{MAX_STATES, Transition};
