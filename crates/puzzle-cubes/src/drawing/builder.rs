use super::colour::Colour;
use super::scheme::Scheme;
use crate::model::Face;
use crate::text::{StickerSet, Stickers};

/// A picture of some stickers, which need not be a cube's. It prints as a net in plain text.
///
/// ```
/// use puzzle_cubes::{Cube, Drawing, Scheme, View};
///
/// let drawing = Drawing::new(&Cube::SOLVED.stickers()).scheme(Scheme::WHITE_RED);
/// assert!(drawing.to_string().contains("| L  L  L | F  F  F | R  R  R | B  B  B |"));
/// assert!(drawing.svg(View::Corners).to_string().starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    pub(super) stickers: Stickers,
    pub(super) key: [char; 6],
    scheme: Scheme,
    marked: StickerSet,
}

impl Drawing {
    /// A picture in the colours that the symbols spell, or else in the default scheme.
    pub fn new(stickers: &Stickers) -> Self {
        let key = stickers.key();
        let scheme = Scheme::from_key(key).unwrap_or_default();
        Self { stickers: stickers.clone(), key, scheme, marked: StickerSet::EMPTY }
    }

    /// A picture of stickers that are face letters.
    #[cfg(feature = "alloc")]
    pub(crate) fn in_letters(stickers: Stickers, scheme: Scheme) -> Self {
        Self { stickers, key: Face::ALL.map(Face::letter), scheme, marked: StickerSet::EMPTY }
    }

    /// Sets the colour of each face.
    #[must_use]
    pub fn scheme(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// Sets the stickers to mark: with brackets in text, and with a ring in SVG.
    #[must_use]
    pub fn marked(self, marked: StickerSet) -> Self {
        Self { marked, ..self }
    }

    pub(super) fn sticker(&self, face: Face, row: usize, column: usize) -> DrawnSticker {
        let size = self.stickers.size();
        let index = face as usize * size.per_face() + row * size.width() + column;
        let symbol = self.stickers.symbols()[index];
        let home = Face::ALL.into_iter().find(|&home| self.key[home as usize] == symbol);
        let colour = home.map(|home| self.scheme.colour(home));
        DrawnSticker { symbol, home, colour, is_marked: self.marked.contains(index) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct DrawnSticker {
    pub(super) symbol: char,
    /// The face that it belongs to, unless it is unknown or a seventh symbol.
    pub(super) home: Option<Face>,
    pub(super) colour: Option<Colour>,
    pub(super) is_marked: bool,
}
