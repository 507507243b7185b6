use puzzle_core::cube::{Colour, StickerSet, Stickers};
use ratatui_core::style::Color;

use super::geometry::MoveAnimation;
use crate::play::drawing::PaletteColour;
use crate::play::drawing::palette::LINE;

/// What there is to draw: the stickers, a move in progress, the cursor and marked stickers.
pub(in crate::play) struct Scene {
    pub(super) stickers: Stickers,
    pub(super) animation: Option<MoveAnimation>,
    pub(super) cursor: Option<usize>,
    pub(super) marked: StickerSet,
    /// The stickers that a hint is about.
    pub(super) lit: StickerSet,
}

impl Scene {
    pub(in crate::play) fn of(stickers: Stickers) -> Self {
        Self {
            stickers,
            animation: None,
            cursor: None,
            marked: StickerSet::EMPTY,
            lit: StickerSet::EMPTY,
        }
    }

    pub(super) fn sticker_colour(&self, index: usize) -> PaletteColour {
        Colour::from_symbol(self.stickers.symbols()[index]).map_or(LINE, palette_colour)
    }
}

pub(super) fn palette_colour(colour: Colour) -> PaletteColour {
    let basic = match colour {
        Colour::White => Color::White,
        Colour::Red => Color::LightRed,
        Colour::Green => Color::Green,
        Colour::Yellow => Color::LightYellow,
        Colour::Blue => Color::LightBlue,
        // The sixteen basic colours have no orange.
        _ => Color::LightMagenta,
    };
    PaletteColour { rgb: colour.rgb(), basic }
}
