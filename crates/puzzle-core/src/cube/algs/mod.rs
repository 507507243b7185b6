//! Sheets of algorithms: every case of a set, each with its best few.
//!
//! ```
//! use puzzle_core::cube::algs::CaseSet;
//! use puzzle_core::cube::{Options, Solver};
//!
//! let sheet = Solver::new().algs(CaseSet::F2l, &Options::new().count(2))?;
//! assert_eq!(sheet.rows.len(), 41);
//! assert_eq!(sheet.rows[0].algorithms[0].solution.to_string(), "R U R'");
//! # Ok::<(), puzzle_core::cube::SolveError>(())
//! ```

mod html;
mod search;
mod sheet;

pub use puzzle_cubes::algs::{Case, CaseSet};
pub use sheet::{Algorithm, Row, Sheet};
