//! David Gale's Bridg-It: the game, perfect analysis and computer players.
//!
//! Two sides take turns to claim cells, which are numbered from 1 in reading order. `down` builds a
//! bridge from top to bottom, and `across` one from left to right.
//!
//! ```
//! use puzzle_bridgit::{Game, Side, Size};
//!
//! let mut game = Game::new(Size::new(5)?, Side::Down);
//! game.play(1)?;
//! game.play(21)?;
//! assert_eq!(game.forced_winner(), Side::Down);
//! assert!(game.winning_moves().contains(&20));
//! assert_eq!(game.proof().check(game.board()), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the `alloc` feature there remain the board's geometry and [`Size::partner`], which is
//! all that the classic unbeatable opponent needs.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod geometry;
mod side;
mod size;

pub use geometry::{Direction, Square};
pub use side::Side;
pub use size::{Size, SizeError};

#[cfg(feature = "alloc")]
mod board;
#[cfg(feature = "alloc")]
mod draw;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "alloc")]
mod graph;
#[cfg(feature = "alloc")]
mod player;
#[cfg(feature = "alloc")]
mod proof;
#[cfg(feature = "alloc")]
mod review;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod serialize;
#[cfg(feature = "alloc")]
mod spanning_trees;
#[cfg(feature = "alloc")]
mod strategies;

#[cfg(feature = "alloc")]
pub use {
    board::{Board, MoveError, PositionError},
    draw::Drawing,
    game::Game,
    player::{Player, PlayerError},
    proof::{Proof, ProofError},
    review::{Blunder, ReviewError},
};
