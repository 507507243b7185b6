//! Text in which the name of each colour has that colour.

use puzzle_core::cube::Colour;

use super::scene::palette_colour;
use crate::play::drawing::{PaletteColour, Surface, width_of, wrap};

/// Draws `text` in centred lines. Words that name no colour are drawn in `plain`.
pub(super) fn draw_colour_words(text: &str, plain: PaletteColour, surface: &mut Surface<'_>) {
    let colour_mode = surface.colour_mode;
    for (line, y) in wrap(text, surface.width()).iter().zip(0..) {
        let mut x = (surface.width() - width_of(line)) / 2;
        for word in line.split_inclusive([' ', ',', '.', ':']) {
            let name = word.trim_end_matches([' ', ',', '.', ':']);
            let style = match Colour::ALL.iter().find(|colour| colour.name() == name) {
                Some(&colour) => colour_mode.fg(palette_colour(colour)).bold(),
                None => colour_mode.fg(plain),
            };
            x = surface.text(x, y, word, style);
        }
    }
}
