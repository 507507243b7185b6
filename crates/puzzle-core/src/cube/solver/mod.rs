//! The solver that users call: it picks an engine, and looks after its tables.

mod dispatch;
mod general;
mod known_solution;
mod loaded_tables;
mod methods;
mod robot;
mod table_policy;
mod target;
mod whole_cube;

pub use dispatch::{Solver, solve};
pub use table_policy::DEFAULT_OPTIMAL_MEMORY;
