//! Short and shortest solutions of the whole cube, with no heap and no operating system.
//!
//! ```
//! use puzzle_base::Budget;
//! use puzzle_cubes::{Cube, search::Search};
//!
//! let cube = Cube::from_moves("R U R' U' F2 D")?;
//! let solution = Search::new().solve(&cube, Budget::new())?;
//! assert_eq!(solution.to_string(), "D' F2 U R U' R'");
//! assert!(solution.is_optimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod error;
mod fallback;
mod find_and_prove;
mod lengths;
mod limits;
mod optimal;
mod request;
mod run;
mod scramble;
mod shared_search;
mod solution;
mod two_phase;

pub use builder::Search;
pub use error::SolveError;
pub use limits::{ALWAYS_SHORTEST, DEFAULT_NODES, default_length};
pub use scramble::Scramble;
pub use solution::Solution;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use two_phase::benchmark_api as internals;

pub use super::tables::error::TableError;
pub use super::tables::table::Table;
