//! REVERSE, or pancake sorting: sort a list by reversing it from the left.
//!
//! ```
//! use puzzle_base::Budget;
//! use puzzle_reverse::{Game, Stack, Strategy};
//!
//! let stack: Stack = "2 3 4 5 1 6 7 8 9".parse()?;
//! let solution = Strategy::Optimal.solve(&stack, Budget::new());
//! assert_eq!(solution.flips(), [4, 5]);
//!
//! let mut game = Game::new(stack);
//! while let Some(hint) = game.hint() {
//!     game.flip(hint.flip())?;
//! }
//! assert!(game.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the `alloc` feature there is [`InPlace`], which plays on a slice of the caller's.
#![no_std]
#![allow(clippy::needless_bitwise_bool, reason = "the searches avoid branches on purpose")]
#![allow(clippy::similar_names, reason = "`stack` and `slack` are both terms of the search")]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
mod burnt;
mod error;
#[cfg(feature = "alloc")]
mod game;
mod hint;
mod in_place;
mod limits;
#[cfg(feature = "alloc")]
mod lower_bound;
#[cfg(feature = "alloc")]
mod parse;
mod rules_of_thumb;
#[cfg(feature = "alloc")]
mod simd;
#[cfg(feature = "alloc")]
mod solution;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod stack;
#[cfg(feature = "alloc")]
mod stack_pair;
mod stack_view;
#[cfg(feature = "alloc")]
mod strategy;

#[cfg(feature = "alloc")]
pub use burnt::BurntStack;
pub use error::{Excerpt, FlipError, StackError};
#[cfg(feature = "alloc")]
pub use game::Game;
pub use hint::{Hint, Reason};
pub use in_place::InPlace;
#[cfg(feature = "alloc")]
pub use limits::{DEFAULT_NODES, MAX_PROOF_LENGTH};
pub use limits::{DEFAULT_SIZE, MAX_DIGITS, MAX_SIZE};
#[cfg(feature = "alloc")]
pub use solution::Solution;
#[cfg(feature = "alloc")]
pub use stack::Stack;
#[cfg(feature = "alloc")]
pub use strategy::Strategy;
