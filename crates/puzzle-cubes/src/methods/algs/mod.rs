//! The sets of cases that speedcubers learn algorithms for.
//!
//! ```
//! use puzzle_cubes::algs::CaseSet;
//!
//! let cases = CaseSet::Pll.cases();
//! assert_eq!((cases.len(), cases[0].name()), (21, "Aa"));
//! ```

mod case;
mod case_set;
mod ease;
mod names;

pub use case::Case;
pub use case_set::CaseSet;
#[doc(hidden)]
pub use ease::ease_costs;
