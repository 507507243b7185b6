//! Draws the cube in three dimensions, from above and from below.

use std::collections::BTreeMap;

use ratatui_core::layout::Rect;
use ratatui_core::style::Color;

use super::camera::{Camera, Projection};
use super::geometry::{self, Tile};
use super::rasterize::{Pixel, rasterize};
use super::scene::Scene;
use crate::play::drawing::palette::{ACCENT, LINE, MUTED, SHADOW, TEXT};
use crate::play::drawing::{ColourMode, PaletteColour, Pixels, Surface};

/// The rows under the pictures that name their faces.
const CAPTION_ROWS: i32 = 2;
/// Under a narrower picture, the names of the faces are set closer together.
const ROOM_FOR_DOTS: i32 = 21;
/// The outline of a lit sticker, in a colour that no sticker has.
pub(super) const LIT: PaletteColour = PaletteColour::new(0xff_5cf0, Color::LightMagenta);

impl Scene {
    /// Both views with their captions, as large as they fit. Gives the cell of each sticker.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let (size, colour_mode, half) =
            (self.stickers.size(), surface.colour_mode, surface.width() / 2);
        // The captions give way before the pictures shrink to their smallest.
        let projection = [CAPTION_ROWS, 0].into_iter().find_map(|kept_rows| {
            let room = [half - 1, 2 * (surface.height() - kept_rows)];
            Projection::within(size, room, colour_mode.needs_letters())
        });
        let projection = projection.unwrap_or(Projection::SMALLEST);
        let [width, height] = projection.extent(size);
        let rows = (height + 1) / 2;
        let captions = (surface.height() - rows).clamp(0, CAPTION_ROWS);
        let top = ((surface.height() - rows - captions) / 2).max(0);
        let gap = ((half - width) * 2 / 3).min(width / 3) / 2;
        let separator = if width < ROOM_FOR_DOTS { ", " } else { " · " };
        let mut cells = Vec::new();
        for (is_above, x, title, faces) in [
            (true, half - width - gap, "from above", ["top", "front", "right"]),
            (false, half + gap + 1, "from below, behind", ["back", "bottom", "left"]),
        ] {
            cells.extend(
                self.draw_view(Camera::new(projection, is_above, size, [x, 2 * top]), surface),
            );
            let mut caption = surface.part(x - 1, top + rows, width + 2, captions);
            caption.centred(0, &faces.join(separator), colour_mode.fg(TEXT));
            caption.centred(1, title, colour_mode.fg(MUTED));
        }
        cells
    }

    /// The view from above alone, in the middle.
    pub(in crate::play) fn draw_thumbnail(&self, surface: &mut Surface<'_>) {
        let size = self.stickers.size();
        let room = [surface.width(), 2 * surface.height()];
        let projection = Projection::within(size, room, surface.colour_mode.needs_letters())
            .unwrap_or(Projection::SMALLEST);
        let [width, height] = projection.extent(size);
        let corner = [(surface.width() - width) / 2, (surface.height() - height / 2) / 2 * 2];
        self.draw_view(Camera::new(projection, true, size, corner), surface);
    }

    fn draw_view(&self, camera: Camera, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let colour_mode = surface.colour_mode;
        // A line drawing is unreadable in motion, so it is not animated.
        let animation = self.animation.filter(|_| colour_mode != ColourMode::Monochrome);
        let tiles = geometry::tiles(self.stickers.size(), animation);
        if colour_mode == ColourMode::Monochrome {
            draw_outline(&tiles, camera, surface);
        } else {
            self.draw_colours(&tiles, camera, surface);
        }
        let mut cells = Vec::new();
        for tile in tiles.iter().filter(|_| animation.is_none()) {
            let (Some(index), Some([x, y])) = (tile.sticker, camera.locate(tile)) else { continue };
            let (x, y) = (x.round() as i32, y.round() as i32 / 2);
            cells.push((surface.rect(x - 1, y, 3, 1), index));
            if let Some(symbol) = self.symbol(index, colour_mode) {
                let colour = self.sticker_colour(index);
                let text_colour = if colour == LINE { TEXT } else { SHADOW };
                let style =
                    colour_mode.fg_on(text_colour, shaded(colour, camera.shade(tile), colour_mode));
                let lit = colour_mode.highlight(ACCENT).bold();
                match (self.lit.contains(index), camera.projection) {
                    (false, _) => surface.put(x, y, symbol, style),
                    // Brackets would cover the letters beside it.
                    (true, Projection::Oblique(_)) => surface.put(x, y, symbol, lit),
                    (true, _) => _ = surface.text(x - 1, y, &format!("[{symbol}]"), lit),
                }
            }
        }
        cells
    }

    fn symbol(&self, index: usize, colour_mode: ColourMode) -> Option<char> {
        if self.cursor == Some(index) {
            Some('●')
        } else if colour_mode.needs_letters() {
            Some(self.stickers.symbols()[index])
        } else {
            self.marked.contains(index).then_some('!')
        }
    }

    fn draw_colours(&self, tiles: &[Tile], camera: Camera, surface: &mut Surface<'_>) {
        let (colour_mode, mut pixels) = (surface.colour_mode, Pixels::covering(surface));
        let mut stickers = Vec::new();
        rasterize(tiles, camera, |x, y, seen| match seen {
            Pixel::Plastic => pixels.set(x, y, colour_mode.colour(SHADOW)),
            Pixel::Sticker { index, shade } => stickers.push((x, y, index, shade)),
        });
        // With sixteen colours the outline would look like an orange sticker, so brackets are used.
        for &(x, y, index, _) in stickers.iter().filter(|_| !colour_mode.needs_letters()) {
            if self.lit.contains(index) {
                pixels.fill(x - 1, y - 1, 3, 3, colour_mode.colour(LIT));
            }
        }
        for (x, y, index, shade) in stickers {
            let colour = shaded(self.sticker_colour(index), shade, colour_mode);
            pixels.set(x, y, colour_mode.colour(colour));
        }
        pixels.show(surface);
    }
}

/// The edges alone, in Braille dots, which are a quarter of a pixel each.
fn draw_outline(tiles: &[Tile], camera: Camera, surface: &mut Surface<'_>) {
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let mut cells = BTreeMap::new();
    rasterize(tiles, camera.doubled(), |x, y, seen| {
        if seen == Pixel::Plastic && x >= 0 && y >= 0 {
            *cells.entry((x / 2, y / 4)).or_insert(0x2800) |= DOTS[y as usize % 4][x as usize % 2];
        }
    });
    for ((x, y), code) in cells {
        surface.put(x, y, char::from_u32(code).unwrap_or(' '), surface.colour_mode.fg(TEXT));
    }
}

/// With fewer colours, a darker orange could be taken for red.
fn shaded(colour: PaletteColour, shade: f32, colour_mode: ColourMode) -> PaletteColour {
    if colour_mode == ColourMode::TrueColour { colour.blend(SHADOW, shade * 0.2) } else { colour }
}
