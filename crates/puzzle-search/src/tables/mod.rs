//! Pruning tables: which to build, how, and when to build larger ones.

mod coordinate;
mod key_set;
mod levels;
mod memory;
mod plan;
mod projection;
mod pruning;
mod pruning_table;
mod target;

pub(crate) use coordinate::Coordinate;
pub(crate) use key_set::KeySet;
pub(crate) use levels::{Level, Levels};
pub use memory::{Allocator, DEFAULT_MEMORY, Memory, TableMemory};
pub(crate) use projection::{Projection, TrackedPiece};
pub(crate) use pruning::Pruning;
pub(crate) use pruning_table::TableBuild;
pub(crate) use target::{Block, Target};
