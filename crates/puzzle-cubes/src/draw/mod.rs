//! Pictures of stickers, as text and as SVG.

mod net;
mod scheme;
mod svg;

use core::fmt;

pub use scheme::{Colour, Scheme};
pub use svg::View;

use crate::{Face, StickerSet, Stickers};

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
    stickers: Stickers,
    key: [char; 6],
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

    /// The net with the escape codes that colour it on a terminal.
    pub fn ansi(&self) -> impl fmt::Display {
        net::Net { drawing: self, coloured: true }
    }

    /// An SVG document. It holds colours and none of the symbols.
    pub fn svg(&self, view: View) -> impl fmt::Display {
        svg::Svg { drawing: self, view }
    }

    fn sticker(&self, face: Face, row: usize, column: usize) -> Sticker {
        let size = self.stickers.size();
        let index = face as usize * size.per_face() + row * size.width() + column;
        let symbol = self.stickers.symbols()[index];
        let home = Face::ALL.into_iter().find(|&home| self.key[home as usize] == symbol);
        let colour = home.map(|home| self.scheme.colour(home));
        Sticker { symbol, home, colour, is_marked: self.marked.contains(index) }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        net::Net { drawing: self, coloured: false }.fmt(f)
    }
}

#[derive(Clone, Copy)]
struct Sticker {
    symbol: char,
    /// The face that it belongs to, unless it is unknown or a seventh symbol.
    home: Option<Face>,
    colour: Option<Colour>,
    is_marked: bool,
}

/// The rows of the net: how many faces' room is empty on the left, and then the faces.
const NET: [(usize, &[Face]); 3] =
    [(1, &[Face::U]), (0, &[Face::L, Face::F, Face::R, Face::B]), (1, &[Face::D])];
