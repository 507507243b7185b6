use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, named};
use puzzle_cube_algebra::text::symbols::only_letter;

/// The colour of a sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    /// All the colours.
    pub const ALL: &[Self] =
        &[Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    /// The first letter of its name, as a capital.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }

    /// The colour with this letter, in either case, or with this coloured square.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        const SQUARES: [char; 6] = ['⬜', '🟥', '🟩', '🟨', '🟧', '🟦'];
        (Self::ALL.iter().copied()).find(|&colour| {
            colour.letter() == symbol.to_ascii_uppercase() || SQUARES[colour as usize] == symbol
        })
    }

    /// Its red, green and blue parts.
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::White => [0xff, 0xff, 0xff],
            Self::Red => [0xe0, 0x24, 0x24],
            Self::Green => [0x12, 0xb0, 0x4c],
            Self::Yellow => [0xff, 0xdd, 0x00],
            Self::Orange => [0xff, 0x8a, 0x00],
            Self::Blue => [0x1e, 0x6e, 0xf0],
        }
    }

    /// The nearest of a terminal's 256 colours.
    pub const fn ansi(self) -> u8 {
        [231, 196, 40, 226, 208, 33][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name or a letter.
impl FromStr for Colour {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        (only_letter(text).and_then(Self::from_symbol))
            .or_else(|| named(text, Self::ALL, Self::name))
            .ok_or(NameError::new("a colour", "white, red, green, yellow, orange or blue"))
    }
}
