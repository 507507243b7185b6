use core::fmt::{self, Write as _};

use super::piece_stickers;
use super::set::StickerSet;
use crate::model::{Cubies, Size};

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
    pub(super) size: Size,
    /// Those past the size's count stay unknown.
    pub(super) symbols: [char; 54],
}

impl Stickers {
    /// The symbol of a sticker whose colour is not known.
    pub const UNKNOWN: char = '?';

    pub(super) const FACE_LETTERS: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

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

    /// The stickers of a state, with `key` for the faces U R F D L B.
    pub(super) fn of(cubies: &Cubies, size: Size, key: [char; 6]) -> Self {
        let mut stickers = Self::unknown(size);
        for (sticker, face) in piece_stickers::write(cubies).into_iter().enumerate() {
            if let Some(index) = piece_stickers::index_on(size, sticker) {
                stickers.symbols[index] = key[usize::from(face)];
            }
        }
        stickers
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
