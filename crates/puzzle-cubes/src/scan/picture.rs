use core::fmt;
use core::iter::Peekable;
use core::str::{Chars, FromStr};

use puzzle_base::NameError;

use crate::model::Face;

/// How a camera sees one face. It reads and prints as in `F`, `F1` or `F3m`.
///
/// The picture is the face as the net shows it, turned clockwise by that many quarter turns, and
/// then with `m` mirrored left to right. The default is `U0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub(super) face: Face,
    pub(super) turns: u8,
    pub(super) mirrored: bool,
}

impl Picture {
    pub(super) const fn upright(face: Face) -> Self {
        Self { face, turns: 0, mirrored: false }
    }

    /// The face that it shows.
    pub const fn face(self) -> Face {
        self.face
    }

    /// The sticker of a 3x3x3 at a position in the picture, which counts row by row.
    pub(super) fn sticker(self, position: usize) -> usize {
        let (mut row, mut column) = (position / 3, position % 3);
        if self.mirrored {
            column = 2 - column;
        }
        for _ in 0..self.turns {
            (row, column) = (2 - column, row);
        }
        self.face as usize * 9 + row * 3 + column
    }

    /// Reads one from the start of `symbols`.
    pub(super) fn read(symbols: &mut Peekable<Chars<'_>>) -> Option<Self> {
        let face = Face::from_letter(symbols.next()?)?;
        let turns = symbols.next_if(|symbol| ('0'..='3').contains(symbol));
        let mirrored = symbols.next_if(|symbol| symbol.eq_ignore_ascii_case(&'m')).is_some();
        Some(Self { face, turns: turns.map_or(0, |digit| digit as u8 - b'0'), mirrored })
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self::upright(Face::U)
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.face, self.turns, if self.mirrored { "m" } else { "" })
    }
}

impl FromStr for Picture {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const CHOICES: &str =
            "a face letter, its quarter turns from 0 to 3, and m if it is mirrored, as in F1m";
        let mut symbols = text.trim().chars().peekable();
        (Self::read(&mut symbols).filter(|_| symbols.next().is_none()))
            .ok_or(NameError::new("a picture of a face", CHOICES))
    }
}
