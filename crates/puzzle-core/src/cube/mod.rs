//! The Rubik's Cube and the Pocket Cube.
//!
//! Under `std`, a `Solver` takes `Options` to whichever engine they call for, and looks after
//! threads, time and tables. Without it, use the engines themselves: [`search`] needs no heap.

mod any;
#[cfg(feature = "std")]
pub mod cache;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "std")]
pub(crate) mod guess;
#[cfg(feature = "std")]
mod input;
#[cfg(feature = "std")]
mod known;
#[cfg(feature = "std")]
mod options;
#[cfg(feature = "std")]
mod scrambler;
#[cfg(feature = "std")]
mod shelf;
#[cfg(feature = "std")]
pub mod sol;
#[cfg(feature = "std")]
mod solution;
#[cfg(feature = "std")]
mod solver;
#[cfg(feature = "std")]
mod target;
#[cfg(feature = "std")]
mod whole;

pub use any::AnyCube;
#[cfg(feature = "alloc")]
pub use game::Game;
#[cfg(all(feature = "alloc", not(feature = "std")))]
pub use puzzle_cubes::sol;
pub use puzzle_cubes::{
    Amount, Colour, Cube, Drawing, Face, Grip, Imbalance, Layers, MAX_MOVES, MAX_NESTING,
    MAX_UNKNOWNS_TO_REPAIR, Metric, Move, MovesError, MovesWarning, Order, Pieces, PiecesError,
    Repair, Scheme, Size, StickerError, StickerSet, Stickers, Turn, View, pocket, search,
};
#[cfg(feature = "alloc")]
pub use puzzle_cubes::{Moves, goals, layers};
#[cfg(feature = "std")]
pub use {
    error::SolveError,
    input::{Input, InputError},
    options::{DEFAULT_OPTIMAL_MEMORY, Method, Options},
    scrambler::{Scramble, Scrambler},
    solution::Solution,
    solver::{Solver, solve},
};
