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
//! a [`Drawing`] marks it, and [`Stickers::repairs`] suggests what was meant. From a camera's raw
//! colours, [`scan`] finds the likeliest cube.
//!
//! The crate is `no_std`. The `alloc` feature (default) adds all that holds a list of any length,
//! and `serde` stores values as their text forms.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod drawing;
#[cfg(feature = "alloc")]
mod instructions;
#[cfg(feature = "alloc")]
mod methods;
mod model;
#[doc(hidden)]
pub mod robots;
pub mod scan;
#[cfg(feature = "serde")]
mod serialize;
mod solvers;
mod text;

pub use drawing::{Colour, Drawing, Scheme, View};
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use methods::{ColourNames, MethodSolver, rotations};
#[cfg(feature = "alloc")]
pub use methods::{algs, layers};
pub use model::{
    Amount, Cube, Face, Grip, Imbalance, Layers, Metric, Move, Pieces, PiecesError, Size, Turn,
};
#[cfg(feature = "alloc")]
pub use model::{Costs, MoveSet, Moves};
#[doc(hidden)]
pub use solvers::common;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use solvers::general;
#[cfg(feature = "alloc")]
pub use solvers::goals;
pub use solvers::search;
#[cfg(all(feature = "small-download", target_family = "wasm"))]
#[doc(hidden)]
pub use solvers::{read_small_tables_with, small_tables};
#[cfg(feature = "alloc")]
pub use text::MoveSetError;
#[doc(hidden)]
pub use text::without_comments;
pub use text::{
    MAX_MOVES, MAX_NESTING, MAX_UNKNOWNS_TO_REPAIR, MovesError, MovesWarning, Order, Repair,
    StickerError, StickerSet, Stickers,
};

/// The Pocket Cube.
pub mod pocket {
    pub use crate::model::PocketCube;
    #[cfg(feature = "alloc")]
    pub use crate::solvers::goals::{Options, SolveError};
    #[cfg(feature = "alloc")]
    pub use crate::solvers::pocket::{MIN_SCRAMBLE_DISTANCE, Solver};
}

/// Solutions in plain language, as `.SOL` files hold them.
///
/// Each line is a move in words, a comment that starts with `#`, or blank.
///
/// ```
/// use puzzle_cubes::{Amount, Face, Turn, sol};
///
/// let turns = [Turn::new(Face::F, Amount::Clockwise), Turn::new(Face::D, Amount::Half)];
/// let text = sol::Instructions::new(turns).to_string();
/// assert!(text.ends_with("Turn front face clockwise\nTurn bottom face half\n"));
/// assert_eq!(sol::read(&text)?, turns);
/// # Ok::<(), sol::ReadError>(())
/// ```
#[cfg(feature = "alloc")]
pub mod sol {
    #[doc(hidden)]
    pub use crate::instructions::StageText;
    pub use crate::instructions::{Instructions, ReadError, describe, describe_move, read};

    /// The size of the largest file that is saved or loaded: over 100,000 turns.
    pub const MAX_FILE_BYTES: usize = 4 << 20;
}
