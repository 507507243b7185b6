//! The Rubik's Cube and the Pocket Cube: state, notation, validation, drawing and solvers.
//!
//! A [`Cube`] is always one that can be solved. It comes from moves, or from stickers:
//!
//! ```
//! use puzzle_cubes::Cube;
//!
//! let cube = Cube::from_moves("[R, U]")?;
//! assert_eq!(cube.to_string(), "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB");
//! assert!(cube.apply_text("U R U' R'")?.is_solved());
//! # Ok::<(), puzzle_cubes::MovesError>(())
//! ```
//!
//! [`Stickers`] hold what a person or a camera entered, right or wrong. An error names the fault,
//! a [`Drawing`] marks it, and [`Stickers::repairs`] suggests what was meant.
//!
//! The crate is `no_std`. The `alloc` feature (default) adds all that holds a list of any length,
//! and `serde` stores values as their text forms.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[doc(hidden)]
pub mod common;
mod cube;
mod draw;
mod grip;
mod names;
mod notation;
mod pieces;
#[cfg(feature = "serde")]
mod serialize;
mod simd;
mod size;
mod stickers;
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "parts serve only to build tables"))]
mod tables;
mod text;

#[cfg(feature = "alloc")]
pub mod goals;
#[cfg(feature = "alloc")]
pub mod layers;
pub mod pocket;
pub mod search;
#[cfg(feature = "alloc")]
pub mod sol;

pub use cube::Cube;
pub use draw::{Colour, Drawing, Scheme, View};
pub use grip::Grip;
#[cfg(feature = "alloc")]
pub use notation::Moves;
pub use notation::{Layers, MAX_MOVES, MAX_NESTING, Move, MovesError, MovesWarning};
pub use pieces::{Imbalance, Pieces, PiecesError};
use puzzle_cube_algebra::group as algebra;
pub use puzzle_cube_algebra::{Amount, Face, Metric, Turn};
pub use size::Size;
pub use stickers::{MAX_UNKNOWNS_TO_REPAIR, Order, Repair, StickerError, StickerSet, Stickers};
#[doc(hidden)]
pub use text::without_comments;
