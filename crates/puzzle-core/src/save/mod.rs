//! Saved games: versioned JSON that holds the history, and that every later release will open.
//!
//! The text needs only the `alloc` feature. Files need `std`.
//!
//! ```
//! use puzzle_core::reverse::Game;
//! use puzzle_core::save::Save;
//!
//! let mut game = Game::new("3 1 2".parse()?);
//! game.flip(3)?;
//! let text = Save::Reverse(game.clone()).to_string();
//! assert!(text.contains(r#""moves": [3]"#));
//! assert_eq!(text.parse(), Ok(Save::Reverse(game)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "bridgit")]
mod bridgit;
mod contents;
#[cfg(feature = "cube")]
mod cube;
mod error;
mod fields;
#[cfg(feature = "std")]
mod file;
mod format;
#[cfg(feature = "reverse")]
mod reverse;

#[cfg(feature = "bridgit")]
pub use bridgit::{BridgitMatch, Opponent};
pub use contents::Save;
#[cfg(feature = "cube")]
pub use cube::CubeEntry;
pub use error::ReadError;
#[cfg(feature = "std")]
pub use file::{EXTENSION, LoadError};
pub use format::{MAX_FILE_BYTES, VERSION};
