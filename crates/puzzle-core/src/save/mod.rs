//! Saved games: versioned JSON that holds the history, and that every later release will open.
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
#[cfg(feature = "cube")]
mod cube;
mod error;
mod fields;
#[cfg(feature = "reverse")]
mod reverse;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::files::{self, FileError, IfExists};
#[cfg(feature = "bridgit")]
pub use bridgit::{BridgitMatch, Opponent};
#[cfg(feature = "cube")]
pub use cube::CubeEntry;
pub use error::{LoadError, ReadError};
use fields::{Reader, Writer};

/// What is added to a file name that has no extension.
pub const EXTENSION: &str = "SAV";

/// The version that this release writes. It reads this one and all before it.
pub const VERSION: u64 = 1;

/// The size of the largest save that is written or read: over a million turns of a cube.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// What a save holds. `Display` writes its text, and `FromStr` reads and checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "saves are few, and boxes would burden every caller")]
pub enum Save {
    /// A cube of either size.
    #[cfg(feature = "cube")]
    Cube(crate::cube::Game),
    /// A cube that is being entered, and so may be unfinished or impossible.
    #[cfg(feature = "cube")]
    CubeEntry(CubeEntry),
    /// A round of REVERSE.
    #[cfg(feature = "reverse")]
    Reverse(crate::reverse::Game),
    /// A game of Bridg-It, and who plays it.
    #[cfg(feature = "bridgit")]
    Bridgit(BridgitMatch),
}

impl Save {
    /// `cube`, `cube_entry`, `reverse` or `bridgit`, as the file has it.
    pub fn kind(&self) -> &'static str {
        match self {
            #[cfg(feature = "cube")]
            Self::Cube(_) => "cube",
            #[cfg(feature = "cube")]
            Self::CubeEntry(_) => "cube_entry",
            #[cfg(feature = "reverse")]
            Self::Reverse(_) => "reverse",
            #[cfg(feature = "bridgit")]
            Self::Bridgit(_) => "bridgit",
        }
    }

    /// Writes the file, whole or not at all, and gives its name: `path`, with `.SAV` if it has no
    /// extension.
    ///
    /// # Errors
    ///
    /// If the file exists and is not to be replaced, would be too large to load, or cannot be written.
    pub fn save(&self, path: impl AsRef<Path>, if_exists: IfExists) -> Result<PathBuf, FileError> {
        let path = files::with_default_extension(path.as_ref(), EXTENSION);
        let text = self.to_string();
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge { path, max_bytes: MAX_FILE_BYTES });
        }
        files::write(&path, text.as_bytes(), if_exists)?;
        Ok(path)
    }

    /// Reads the file that [`Save::save`] writes for `path` or, failing that, `path` itself.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is over [`MAX_FILE_BYTES`], or is damaged, foreign or newer.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let given = path.as_ref();
        let saved = files::with_default_extension(given, EXTENSION);
        let path = if !saved.exists() && given.exists() { given } else { &saved };
        let read = match files::read_text(path, MAX_FILE_BYTES) {
            Err(FileError::Encoding { line: 1, .. }) => Err(ReadError::Foreign),
            text => text?.parse(),
        };
        read.map_err(|error| LoadError::Text(path.to_owned(), error))
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Writer::new(self.kind());
        match self {
            #[cfg(feature = "cube")]
            Self::Cube(game) => cube::write_game(game, &mut fields),
            #[cfg(feature = "cube")]
            Self::CubeEntry(entry) => entry.write(&mut fields),
            #[cfg(feature = "reverse")]
            Self::Reverse(game) => reverse::write(game, &mut fields),
            #[cfg(feature = "bridgit")]
            Self::Bridgit(bridgit) => bridgit.write(&mut fields),
        }
        fields.fmt(f)
    }
}

impl FromStr for Save {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let fields = Reader::new(text)?;
        match fields.text("kind")?.as_str() {
            #[cfg(feature = "cube")]
            "cube" => cube::read_game(&fields).map(Self::Cube),
            #[cfg(feature = "cube")]
            "cube_entry" => CubeEntry::read(&fields).map(Self::CubeEntry),
            #[cfg(feature = "reverse")]
            "reverse" => reverse::read(&fields).map(Self::Reverse),
            #[cfg(feature = "bridgit")]
            "bridgit" => BridgitMatch::read(&fields).map(Self::Bridgit),
            other => Err(ReadError::UnknownKind { excerpt: other.chars().take(20).collect() }),
        }
    }
}
