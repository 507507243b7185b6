//! Stickers as they were entered, and the way from them to a cube.

mod cubie_string;
mod diagnose;
mod error;
mod fill;
pub(crate) mod layout;
mod naming;
mod order;
mod parse;
mod place;
mod repair;
mod set;
mod wording;

use core::fmt::{self, Write as _};

pub use error::StickerError;
use fill::Fit;
use naming::Scan;
pub use order::Order;
pub use repair::{MAX_UNKNOWNS_TO_REPAIR, Repair};
pub use set::StickerSet;

use crate::algebra::Cubies;
use crate::{Face, Size};

/// The stickers of a cube in any symbols, unchecked: some may be wrong or unknown.
///
/// The faces come in the order U R F D L B, each row by row. The centres say which symbol belongs
/// to which face; on a 2x2x2, the down-back-left corner does. `Cube::try_from(&stickers)` and
/// `PocketCube::try_from(&stickers)` check them.
///
/// ```
/// use puzzle_cubes::{Cube, Stickers};
///
/// let mut stickers: Stickers = "wwww?wwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbb?".parse()?;
/// assert_eq!(Cube::try_from(&stickers), Ok(Cube::SOLVED));
///
/// stickers.set(0, 'g');
/// let repair = stickers.repairs().next().unwrap();
/// assert_eq!(repair.to_string(), "read top sticker 1 as 'w', not 'g'");
/// # Ok::<(), puzzle_cubes::StickerError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stickers {
    size: Size,
    /// Those past the size's count stay unknown.
    symbols: [char; 54],
}

impl Stickers {
    /// The symbol of a sticker whose colour is not known.
    pub const UNKNOWN: char = '?';

    pub(crate) const FACE_LETTERS: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

    /// A cube of this size with every sticker unknown.
    pub const fn unknown(size: Size) -> Self {
        Self { size, symbols: [Self::UNKNOWN; 54] }
    }

    /// The size of the cube that they are from.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The symbol on each sticker.
    pub fn symbols(&self) -> &[char] {
        &self.symbols[..self.size.stickers()]
    }

    /// Changes one sticker and gives its old symbol, or `None` if the cube has no such sticker.
    pub fn set(&mut self, index: usize, symbol: char) -> Option<char> {
        let slot = self.symbols[..self.size.stickers()].get_mut(index)?;
        Some(core::mem::replace(slot, symbol))
    }

    /// The stickers that show `symbol`.
    pub fn showing(&self, symbol: char) -> StickerSet {
        (0..self.size.stickers()).filter(|&index| self.symbols[index] == symbol).collect()
    }

    /// Each known symbol and the number of its stickers, in the order that they first appear.
    pub fn counts(&self) -> impl Iterator<Item = (char, usize)> + Clone {
        let symbols = self.symbols();
        (symbols.iter().enumerate())
            .filter(|&(index, symbol)| {
                *symbol != Self::UNKNOWN && !symbols[..index].contains(symbol)
            })
            .map(|(_, &symbol)| (symbol, self.showing(symbol).len()))
    }

    /// The symbols of the faces U R F D L B. For stickers with a fault, it is the best guess.
    pub fn key(&self) -> [char; 6] {
        let scan = Scan::new(self);
        scan.key(scan.likeliest_naming())
    }

    /// The same stickers with the symbols of [`Stickers::key`] changed to these.
    #[must_use]
    pub fn with_key(&self, key: [char; 6]) -> Self {
        let old = self.key();
        let renamed =
            |symbol| old.iter().position(|&each| each == symbol).map_or(symbol, |at| key[at]);
        Self { size: self.size, symbols: self.symbols.map(renamed) }
    }

    /// The same stickers with the unknown ones filled in, if they are a cube's.
    ///
    /// # Errors
    /// If no cube fits the stickers, or if several fit the unknown ones.
    pub fn checked(&self) -> Result<Self, StickerError> {
        self.resolve().map(|(cubies, key)| Self::of(&cubies, self.size, key))
    }

    /// The stickers of a state, with `key` for the faces U R F D L B.
    pub(crate) fn of(cubies: &Cubies, size: Size, key: [char; 6]) -> Self {
        let mut stickers = Self::unknown(size);
        for (sticker, face) in layout::write(cubies).into_iter().enumerate() {
            if let Some(index) = layout::index_on(size, sticker) {
                stickers.symbols[index] = key[usize::from(face)];
            }
        }
        stickers
    }

    pub(crate) fn from_numbers(faces: &[u8; 54]) -> Result<Self, StickerError> {
        match faces.iter().position(|&face| usize::from(face) >= Face::ALL.len()) {
            Some(index) => Err(StickerError::OutOfRange { index, value: faces[index] }),
            None => Ok(Self { size: Size::Three, symbols: faces.map(|face| (b'0' + face).into()) }),
        }
    }

    /// The one state that fits, on a cube that must be of this size.
    pub(crate) fn cubies(&self, size: Size) -> Result<Cubies, StickerError> {
        if self.size != size {
            return Err(StickerError::WrongLength {
                found: self.size.stickers(),
                size: Some(size),
            });
        }
        self.resolve().map(|(cubies, _)| cubies)
    }

    fn resolve(&self) -> Result<(Cubies, [char; 6]), StickerError> {
        let scan = Scan::new(self);
        match scan.fit() {
            Fit::One(cubies, naming) => Ok((cubies, scan.key(naming))),
            Fit::Many => Err(StickerError::Ambiguous { stickers: self.showing(Self::UNKNOWN) }),
            Fit::None => Err(diagnose::fault(self, &scan)),
        }
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().iter().try_for_each(|&symbol| f.write_char(symbol))
    }
}

impl fmt::Debug for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stickers({self})")
    }
}
