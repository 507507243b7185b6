//! The parts of messages about stickers, in the symbols that the user typed.
//!
//! The types are public only so that errors can hold them. No other crate can name them.

use core::fmt::{self, Display, Formatter};

use super::piece_slots::Place;
use super::sticker_string::Stickers;
use crate::model::{Face, Size};

/// One sticker's place. It prints as `front sticker 3`, counting from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StickerName {
    face: Face,
    number: u8,
}

impl StickerName {
    pub(super) fn new(size: Size, index: usize) -> Self {
        Self {
            face: Face::ALL[index / size.per_face()],
            number: (index % size.per_face()) as u8 + 1,
        }
    }
}

impl Display for StickerName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} sticker {}", self.face.name(), self.number)
    }
}

/// A place and what it shows. It prints as `the top-right edge ('W', 'R')`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownPiece {
    place: Place,
    symbols: [char; 3],
}

impl ShownPiece {
    pub(super) fn new(stickers: &Stickers, place: Place) -> Self {
        let mut symbols = [Stickers::UNKNOWN; 3];
        for (slot, index) in symbols.iter_mut().zip(place.indices(stickers.size)) {
            *slot = stickers.symbols[index];
        }
        Self { place, symbols }
    }
}

impl Display for ShownPiece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the {} ({})", self.place, SymbolList(&self.symbols[..self.place.sides().len()]))
    }
}

/// Why a piece cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceFault {
    Twice(char),
    Opposite(char, char),
    Mirrored,
}

impl Display for PieceFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Twice(symbol) => write!(f, "it has {symbol:?} twice"),
            Self::Opposite(a, b) => write!(f, "{a:?} and {b:?} belong to opposite faces"),
            Self::Mirrored => f.write_str("its colours go round the wrong way, as in a mirror"),
        }
    }
}

/// How many stickers each face's colour has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourCounts {
    key: [char; 6],
    found: [u8; 6],
    expected: u8,
}

impl ColourCounts {
    pub(super) fn new(stickers: &Stickers, key: [char; 6]) -> Self {
        let found = key.map(|symbol| stickers.showing(symbol).len() as u8);
        Self { key, found, expected: stickers.size.per_face() as u8 }
    }

    pub(super) fn is_over(&self, symbol: char) -> bool {
        self.key.iter().zip(self.found).any(|(&own, count)| own == symbol && count > self.expected)
    }
}

impl Display for ColourCounts {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "each of six colours needs {} stickers", self.expected)?;
        for (verdict, over) in [("too many", true), ("too few", false)] {
            // A colour with no sticker at all has no symbol that the user would know.
            let is_listed =
                |count| ![0, self.expected].contains(&count) && (count > self.expected) == over;
            let listed = (0..6).filter(|&face| is_listed(self.found[face]));
            for (position, face) in listed.enumerate() {
                match position {
                    0 => write!(f, "{} {verdict} are ", if over { ":" } else { ";" }),
                    _ => f.write_str(" and "),
                }?;
                let (symbol, count) = (self.key[face], self.found[face]);
                write!(f, "{symbol:?} ({count}, the {} colour)", Face::ALL[face].name())?;
            }
        }
        Ok(())
    }
}

/// Prints `'W', 'R', 'G'`.
pub(super) struct SymbolList<'a>(pub(super) &'a [char]);

impl Display for SymbolList<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for symbol in self.0 {
            write!(f, "{separator}{symbol:?}")?;
            separator = ", ";
        }
        Ok(())
    }
}

/// Prints how many stickers the size has, or that of each size.
pub(super) struct ExpectedCount(pub(super) Option<Size>);

impl Display for ExpectedCount {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(size) => write!(f, "a {size} has {}", size.stickers()),
            None => write!(f, "{} and {}", Self(Some(Size::Three)), Self(Some(Size::Two))),
        }
    }
}

/// Prints how many more pieces cannot exist, if any.
pub(super) struct ExtraFaultCount(pub(super) usize);

impl Display for ExtraFaultCount {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            1 => f.write_str("; nor can 1 other piece"),
            count => write!(f, "; nor can {count} other pieces"),
        }
    }
}
