//! The text forms of cubes and moves.

mod comments;
#[cfg(feature = "alloc")]
mod move_set;
mod notation;
mod stickers;
#[cfg(feature = "alloc")]
pub(crate) mod words;

#[cfg(feature = "alloc")]
pub(crate) use comments::is_blank;
pub use comments::without_comments;
#[cfg(feature = "alloc")]
pub use move_set::MoveSetError;
pub use notation::{MAX_MOVES, MAX_NESTING, MovesError, MovesWarning};
pub use stickers::{MAX_UNKNOWNS_TO_REPAIR, Order, Repair, StickerError, StickerSet, Stickers};
