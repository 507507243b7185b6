//! Bridg-It: the game, perfect analysis and computer players.
//!
//! ```
//! use puzzle_core::bridgit::{Game, Side};
//!
//! let mut game = Game::default();
//! while let Some(cell) = game.best_move() {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.board().winner(), Some(Side::Down));
//! # Ok::<(), puzzle_core::bridgit::MoveError>(())
//! ```

#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod matches;

#[cfg(feature = "alloc")]
pub use puzzle_bridgit::{
    Blunder, Board, Drawing, Game, MoveError, Player, PlayerError, PositionError, Proof,
    ProofError, ReviewError,
};
pub use puzzle_bridgit::{Direction, Side, Size, SizeError, Square};
