//! The searches: iterative deepening for the cheapest solutions, and quick ones for large puzzles.

mod batched_search;
mod best_solutions;
mod deepening;
mod effort;
mod iteration;
mod plain_search;
mod problem;
mod query;
mod solver;
mod subgroup;
mod table_choice;
mod two_phase;

pub use query::{DEFAULT_NODES, Effort, Ending, Found, Query, Solution};
pub use solver::Solver;
