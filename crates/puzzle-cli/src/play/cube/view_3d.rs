//! Draws the cube in three dimensions, from above and from below.

use std::collections::BTreeMap;

use ratatui_core::layout::Rect;

use super::camera::{Camera, Projection};
use super::geometry::{self, Tile};
use super::rasterize::{Pixel, rasterize};
use super::scene::Scene;
use crate::play::drawing::palette::{LINE, MUTED, SHADOW, TEXT};
use crate::play::drawing::{ColourMode, PaletteColour, Pixels, Surface};

/// With fewer rows, the pictures may take the place of the second row of their captions.
const ROOM_FOR_CAPTIONS: i32 = 17;

impl Scene {
    /// Both views with their captions, as large as they fit. Gives the cell of each sticker.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let (size, colour_mode, half) =
            (self.stickers.size(), surface.colour_mode, surface.width() / 2);
        let least_captions = if surface.height() < ROOM_FOR_CAPTIONS { 1 } else { 2 };
        let room = [half - 1, 2 * (surface.height() - least_captions)];
        let projection = Projection::within(size, room, colour_mode.needs_letters());
        let [width, height] = projection.extent(size);
        let rows = (height + 1) / 2;
        let captions = (surface.height() - rows - 1).clamp(least_captions, 2);
        let top = ((surface.height() - rows - captions) / 2).max(0);
        let gap = ((half - width) * 2 / 3).min(width / 3) / 2;
        let mut cells = Vec::new();
        for (is_above, x, title, faces) in [
            (true, half - width - gap, "from above", "top · front · right"),
            (false, half + gap + 1, "from below, behind", "back · bottom · left"),
        ] {
            cells.extend(
                self.draw_view(Camera::new(projection, is_above, size, [x, 2 * top]), surface),
            );
            let mut caption = surface.part(x - 1, top + rows, width + 2, captions);
            caption.centred(0, faces, colour_mode.fg(TEXT));
            caption.centred(1, title, colour_mode.fg(MUTED));
        }
        cells
    }

    /// The view from above alone, in the middle.
    pub(in crate::play) fn draw_thumbnail(&self, surface: &mut Surface<'_>) {
        let size = self.stickers.size();
        let room = [surface.width(), 2 * surface.height()];
        let projection = Projection::within(size, room, surface.colour_mode.needs_letters());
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
                let text_colour = if self.sticker_colour(index) == LINE { TEXT } else { SHADOW };
                let style = colour_mode
                    .fg_on(text_colour, self.shaded(index, camera.shade(tile), colour_mode));
                if self.lit.contains(index) && colour_mode.needs_letters() {
                    surface.text(x - 1, y, &format!("[{symbol}]"), style.reversed().bold());
                } else {
                    surface.put(x, y, symbol, style);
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
        } else if self.lit.contains(index) {
            Some('◆')
        } else {
            self.marked.contains(index).then_some('!')
        }
    }

    fn draw_colours(&self, tiles: &[Tile], camera: Camera, surface: &mut Surface<'_>) {
        let (colour_mode, mut pixels) = (surface.colour_mode, Pixels::covering(surface));
        rasterize(tiles, camera, |x, y, seen| {
            let colour = match seen {
                Pixel::Plastic => SHADOW,
                Pixel::Sticker { index, shade } => self.shaded(index, shade, colour_mode),
            };
            pixels.set(x, y, colour_mode.colour(colour));
        });
        pixels.show(surface);
    }

    /// The colour of a sticker in its shade. While some stickers are lit, the others are dimmed.
    fn shaded(&self, index: usize, shade: f32, colour_mode: ColourMode) -> PaletteColour {
        let colour = self.sticker_colour(index);
        // With fewer colours, a darker orange could be taken for red.
        if colour_mode != ColourMode::TrueColour || self.lit.contains(index) {
            return colour;
        }
        colour.blend(SHADOW, shade * 0.2 + if self.lit.is_empty() { 0.0 } else { 0.2 })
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
