//! Reads moves as people write them.

mod effect;
mod error;
mod limits;
mod parser;
mod read;
#[cfg(feature = "alloc")]
mod read_sequence;
mod scanner;
mod warning;

pub use error::MovesError;
pub use limits::{MAX_MOVES, MAX_NESTING};
pub use warning::MovesWarning;
