//! Stickers as they were entered, and the way from them to a cube.

mod diagnose;
mod error;
mod fill;
pub(crate) mod layout;
mod naming;
mod place;
mod repair;
mod set;
mod wording;

use core::fmt::{self, Write as _};
use core::str::FromStr;

pub use error::StickerError;
use fill::Fit;
use naming::Scan;
pub use repair::{MAX_UNKNOWNS_TO_REPAIR, Repair};
pub use set::StickerSet;

use crate::algebra::Cubies;
use crate::text::is_blank;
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

    /// Reads one symbol for each sticker, with any spaces or line breaks between them.
    ///
    /// Upper and lower case are the same symbol, unless that alone would leave fewer than six.
    /// [`FromStr`] takes the size from the number of symbols.
    ///
    /// # Errors
    /// If there are too few or too many symbols for `size`.
    pub fn parse(text: &str, size: Size) -> Result<Self, StickerError> {
        let found = Self::symbols_in(text).count();
        if found != size.stickers() {
            return Err(StickerError::WrongLength { found, size: Some(size) });
        }
        let mut stickers = Self::unknown(size);
        for (slot, symbol) in stickers.symbols.iter_mut().zip(Self::symbols_in(text)) {
            *slot = symbol;
        }
        stickers.unify_case();
        Ok(stickers)
    }

    /// The symbols that [`Stickers::parse`] would take from `text`, however many there are.
    pub fn symbols_in(text: &str) -> impl Iterator<Item = char> + Clone {
        text.chars().filter(|&symbol| !is_blank(symbol))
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

    /// Spells each letter as it was first spelt, unless the symbols are six as they stand.
    fn unify_case(&mut self) {
        if Scan::has_six_symbols(self) {
            return;
        }
        for index in 1..self.size.stickers() {
            let symbol = self.symbols[index];
            let same = |first: &&char| first.to_lowercase().eq(symbol.to_lowercase());
            self.symbols[index] = *self.symbols[..index].iter().find(same).unwrap_or(&symbol);
        }
    }
}

impl FromStr for Stickers {
    type Err = StickerError;

    fn from_str(text: &str) -> Result<Self, StickerError> {
        let found = Self::symbols_in(text).count();
        match Size::ALL.iter().find(|size| size.stickers() == found) {
            Some(&size) => Self::parse(text, size),
            None => Err(StickerError::WrongLength { found, size: None }),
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
