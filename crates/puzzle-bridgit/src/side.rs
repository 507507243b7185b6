use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, named};

/// One of the two sides. The default is the one that usually starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Side {
    /// Joins the top to the bottom.
    #[default]
    Down,
    /// Joins the left to the right.
    Across,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Down, Self::Across];

    /// `down` or `across`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::Across => "across",
        }
    }

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Down => Self::Across,
            Self::Across => Self::Down,
        }
    }

    /// The character that draws this side's piers and cells.
    pub const fn symbol(self) -> char {
        match self {
            Self::Down => '▒',
            Self::Across => '#',
        }
    }

    /// Swaps the row and the column for `across`, whose game is `down`'s transposed.
    pub(crate) const fn orient(self, (row, column): (usize, usize)) -> (usize, usize) {
        match self {
            Self::Down => (row, column),
            Self::Across => (column, row),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Side {
    type Err = NameError;

    fn from_str(word: &str) -> Result<Self, NameError> {
        named(word, &Self::ALL, Self::name).ok_or(NameError::new("a side", "down or across"))
    }
}
