//! Pruning tables: which to build, how, and when to build larger ones.

mod ball;
mod ball_filter;
mod coordinate;
mod filter_build;
mod key_set;
mod levels;
mod memory;
mod plan;
mod projection;
mod pruning;
mod pruning_table;
mod table_build;
mod target;

pub(crate) use ball::Balls;
pub(crate) use ball_filter::Key;
pub(crate) use coordinate::Coordinate;
pub(crate) use key_set::KeySet;
pub(crate) use levels::{Level, Levels};
pub use memory::{Allocator, DEFAULT_MEMORY, Memory, TableMemory};
pub(crate) use projection::{Projection, TrackedPiece};
pub(crate) use pruning::{MAX_TABLES, Pruning};
pub(crate) use pruning_table::Position;
pub(crate) use table_build::TableBuild;
pub(crate) use target::{Block, Target};
