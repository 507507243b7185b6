//! REVERSE, or pancake sorting: sort a list by reversing it from the left.
//!
//! ```
//! use puzzle_core::reverse::{self, Options};
//!
//! let solution = reverse::solve(&"2 3 4 5 1 6 7 8 9".parse()?, &Options::new());
//! assert_eq!(solution.flips(), [4, 5]);
//! assert!(solution.is_optimal());
//! # Ok::<(), reverse::StackError>(())
//! ```

#[cfg(feature = "alloc")]
mod compare;
#[cfg(feature = "alloc")]
mod options;
#[cfg(feature = "alloc")]
mod scores;
#[cfg(feature = "alloc")]
mod solve;

#[cfg(feature = "alloc")]
pub use compare::{CompareError, Histogram, MAX_COMPARE_SIZE, compare, compare_all};
#[cfg(feature = "alloc")]
pub use puzzle_reverse::{
    BurntStack, DEFAULT_NODES, Game, MAX_PROOF_LENGTH, Solution, Stack, Strategy,
};
pub use puzzle_reverse::{
    DEFAULT_SIZE, Excerpt, FlipError, Hint, InPlace, MAX_DIGITS, MAX_SIZE, Reason, StackError,
};
#[cfg(feature = "alloc")]
pub use {
    options::Options,
    solve::{DEFAULT_TIME, solve, solve_burnt, try_solve},
};
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use {scores::Scores, solve::is_brief};
