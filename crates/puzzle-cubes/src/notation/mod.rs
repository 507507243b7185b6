//! Moves, and the text that people write them in.

mod effect;
mod error;
#[cfg(feature = "alloc")]
mod moves;
mod parser;
mod scanner;
mod step;
mod warning;

pub(crate) use effect::Effect;
pub use error::MovesError;
#[cfg(feature = "alloc")]
pub use moves::Moves;
pub(crate) use scanner::single_move;
pub use step::{Layers, Move};
pub use warning::MovesWarning;

/// The deepest that brackets may nest in a text of moves.
pub const MAX_NESTING: usize = 32;

/// The most moves that a text may come to, with its repeats and commutators written out.
pub const MAX_MOVES: usize = 1_000_000;
