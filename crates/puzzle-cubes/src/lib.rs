//! The Rubik's Cube and the Pocket Cube.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod algebra;
mod cube;
mod grip;
mod names;
mod notation;
mod pieces;
mod size;
mod stickers;
mod text;

#[cfg(feature = "alloc")]
pub mod goals;
#[cfg(feature = "alloc")]
pub mod layers;
pub mod pocket;
#[cfg(feature = "alloc")]
pub mod sol;

pub use algebra::{Amount, Face, Metric, Turn};
pub use cube::Cube;
pub use grip::Grip;
pub use names::UnknownName;
#[cfg(feature = "alloc")]
pub use notation::Moves;
pub use notation::{Layers, MAX_MOVES, MAX_NESTING, Move, MovesError};
pub use pieces::{Imbalance, Pieces, PiecesError};
pub use size::Size;
pub use stickers::{MAX_UNKNOWNS_TO_REPAIR, Repair, StickerError, StickerSet, Stickers};
