//! What a save holds, and its text.

use core::fmt;
use core::str::FromStr;

#[cfg(feature = "bridgit")]
use super::bridgit::BridgitMatch;
#[cfg(feature = "cube")]
use super::cube::{self, CubeEntry};
use super::error::ReadError;
use super::fields::{FieldReader, FieldWriter};
#[cfg(feature = "reverse")]
use super::reverse;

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
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = FieldWriter::new(self.kind());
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
        let fields = FieldReader::new(text)?;
        match fields.text("kind")?.as_ref() {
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
