//! The two views in perspective.

use std::collections::BTreeMap;

use puzzle_core::cube::{Colour, StickerSet, Stickers};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::camera::{Camera, Lens};
use super::solid::{self, Seen, Spin, Tile};
use crate::play::paint::theme::{LINE, MUTED, SHADOW, TEXT};
use crate::play::paint::{Ink, Pixels, Surface, Theme};

/// The rows under the pictures that name their faces.
const CAPTION: i32 = 2;

/// Stickers, and which of them to point at.
pub(in crate::play) struct Scene {
    pub(super) stickers: Stickers,
    pub(super) spin: Option<Spin>,
    pub(super) cursor: Option<usize>,
    pub(super) marked: StickerSet,
}

impl Scene {
    pub(in crate::play) fn of(stickers: Stickers) -> Self {
        Self { stickers, spin: None, cursor: None, marked: StickerSet::EMPTY }
    }

    pub(super) fn ink(&self, index: usize) -> Ink {
        Colour::from_symbol(self.stickers.symbols()[index]).map_or(LINE, ink)
    }

    /// Both views with their captions, as large as they fit. Gives the cell of each sticker.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let (size, theme, half) = (self.stickers.size(), surface.theme, surface.width() / 2);
        let room = [half - 1, 2 * (surface.height() - CAPTION)];
        let lens = Lens::within(size, room, theme.needs_letters());
        let [width, height] = lens.extent(size);
        let rows = (height + 1) / 2;
        let top = ((surface.height() - rows - CAPTION) / 2).max(0);
        let gap = ((half - width) * 2 / 3).min(width / 3) / 2;
        let mut cells = Vec::new();
        for (is_above, x, title, faces) in [
            (true, half - width - gap, "from above", "top · front · right"),
            (false, half + gap + 1, "from below, behind", "back · bottom · left"),
        ] {
            cells.extend(self.draw_one(Camera::new(lens, is_above, size, [x, 2 * top]), surface));
            let mut caption = surface.part(x - 1, top + rows, width + 2, CAPTION);
            caption.centred(0, faces, theme.pen(TEXT));
            caption.centred(1, title, theme.pen(MUTED));
        }
        cells
    }

    /// The view from above alone, in the middle.
    pub(in crate::play) fn draw_portrait(&self, surface: &mut Surface<'_>) {
        let size = self.stickers.size();
        let room = [surface.width(), 2 * surface.height()];
        let lens = Lens::within(size, room, surface.theme.needs_letters());
        let [width, height] = lens.extent(size);
        let corner = [(surface.width() - width) / 2, (surface.height() - height / 2) / 2 * 2];
        self.draw_one(Camera::new(lens, true, size, corner), surface);
    }

    fn draw_one(&self, camera: Camera, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let theme = surface.theme;
        // A line drawing in motion is only noise.
        let spin = self.spin.filter(|_| theme != Theme::Plain);
        let tiles = solid::tiles(self.stickers.size(), spin);
        if theme == Theme::Plain {
            draw_outline(&tiles, camera, surface);
        } else {
            self.draw_colours(&tiles, camera, surface);
        }
        let mut cells = Vec::new();
        for tile in tiles.iter().filter(|_| spin.is_none()) {
            let (Some(index), Some([x, y])) = (tile.sticker, camera.locate(tile)) else { continue };
            let (x, y) = (x.round() as i32, y.round() as i32 / 2);
            cells.push((surface.rect(x - 1, y, 3, 1), index));
            if let Some(symbol) = self.symbol(index, theme) {
                let ink = self.ink(index);
                let pen = if ink == LINE { TEXT } else { SHADOW };
                let style = theme.on(pen, shaded(ink, camera.shade(tile), theme));
                surface.put(x, y, symbol, style);
            }
        }
        cells
    }

    fn symbol(&self, index: usize, theme: Theme) -> Option<char> {
        if self.cursor == Some(index) {
            Some('●')
        } else if theme.needs_letters() {
            Some(self.stickers.symbols()[index])
        } else {
            self.marked.contains(index).then_some('!')
        }
    }

    fn draw_colours(&self, tiles: &[Tile], camera: Camera, surface: &mut Surface<'_>) {
        let (theme, mut pixels) = (surface.theme, Pixels::covering(surface));
        solid::trace(tiles, camera, |x, y, seen| {
            let ink = match seen {
                Seen::Plastic => SHADOW,
                Seen::Sticker { index, shade } => shaded(self.ink(index), shade, theme),
            };
            pixels.set(x, y, theme.colour(ink));
        });
        pixels.show(surface);
    }
}

/// The edges alone, in Braille dots, which are a quarter of a pixel each.
fn draw_outline(tiles: &[Tile], camera: Camera, surface: &mut Surface<'_>) {
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let mut cells = BTreeMap::new();
    solid::trace(tiles, camera.doubled(), |x, y, seen| {
        if seen == Seen::Plastic && x >= 0 && y >= 0 {
            *cells.entry((x / 2, y / 4)).or_insert(0x2800) |= DOTS[y as usize % 4][x as usize % 2];
        }
    });
    for ((x, y), code) in cells {
        surface.put(x, y, char::from_u32(code).unwrap_or(' '), surface.theme.pen(TEXT));
    }
}

/// With fewer colours, a darker orange could be taken for red.
fn shaded(ink: Ink, shade: f32, theme: Theme) -> Ink {
    if theme == Theme::Full { ink.towards(SHADOW, shade * 0.2) } else { ink }
}

pub(super) fn ink(colour: Colour) -> Ink {
    let basic = match colour {
        Colour::White => Color::White,
        Colour::Red => Color::LightRed,
        Colour::Green => Color::Green,
        Colour::Yellow => Color::LightYellow,
        Colour::Blue => Color::LightBlue,
        // The sixteen have no orange.
        _ => Color::LightMagenta,
    };
    Ink { rgb: colour.rgb(), basic }
}
