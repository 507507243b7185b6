//! The Rubik's Cube and the Pocket Cube.
//!
//! With `alloc`, a `Solver` takes `Options` to whichever engine they call for, and looks after
//! threads, time and tables. Without it, use [`search`] itself, which needs no heap.

#[cfg(feature = "alloc")]
pub mod algs;
mod any_cube;
#[cfg(feature = "alloc")]
pub mod cache;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod input;
#[cfg(feature = "alloc")]
pub mod lesson;
#[cfg(feature = "alloc")]
mod options;
#[cfg(feature = "alloc")]
pub mod robot;
#[cfg(feature = "alloc")]
mod scrambler;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod setup;
#[cfg(feature = "std")]
pub mod sol;
#[cfg(feature = "alloc")]
mod solution;
#[cfg(feature = "alloc")]
mod solution_json;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod stickers_or_scramble;

pub use any_cube::AnyCube;
#[doc(hidden)]
pub use puzzle_cubes::robots as robot_engine;
#[cfg(all(feature = "alloc", not(feature = "std")))]
pub use puzzle_cubes::sol;
pub use puzzle_cubes::{
    Amount, Colour, Cube, Drawing, Face, Grip, Imbalance, Layers, MAX_MOVES, MAX_NESTING,
    MAX_UNKNOWNS_TO_REPAIR, Metric, Move, MovesError, MovesWarning, Order, Pieces, PiecesError,
    Repair, Scheme, Size, StickerError, StickerSet, Stickers, Turn, View, pocket, scan, search,
};
#[cfg(feature = "alloc")]
pub use {
    error::SolveError,
    game::Game,
    input::{Input, InputError},
    options::{Method, Options},
    puzzle_cubes::{Costs, MoveSet, MoveSetError, Moves, goals, layers},
    scrambler::{Scramble, Scrambler},
    solution::Solution,
    solver::{DEFAULT_OPTIMAL_MEMORY, Solver, solve},
};
