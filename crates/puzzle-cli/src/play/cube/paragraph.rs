//! Text about the cube, in which the name of each colour has that colour.

use puzzle_core::cube::Colour;

use super::scene::palette_colour;
use crate::play::drawing::{PaletteColour, Surface, width_of, wrap};

/// The characters of a long text on what to look for.
pub(super) const LOOK_LENGTH: i32 = 190;
/// Text of more lines is hard to read if they are centred.
const MAX_CENTRED_LINES: usize = 2;

#[must_use]
pub(super) struct Paragraph {
    text: String,
    colour: PaletteColour,
    is_bold: bool,
    usual_length: i32,
}

impl Paragraph {
    pub(super) fn new(text: impl Into<String>, colour: PaletteColour) -> Self {
        Self { text: text.into(), colour, is_bold: false, usual_length: 1 }
    }

    pub(super) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// Keeps rows for this many characters, so that the views stay still as the text changes.
    pub(super) fn with_room_for(self, usual_length: i32) -> Self {
        Self { usual_length, ..self }
    }

    pub(super) fn rows(&self, width: i32) -> i32 {
        (wrap(&self.text, width).len() as i32).max((self.usual_length + width - 1) / width)
    }

    pub(super) fn draw(&self, surface: &mut Surface<'_>) {
        let (colour_mode, lines) = (surface.colour_mode, wrap(&self.text, surface.width()));
        let plain = colour_mode.fg(self.colour);
        let plain = if self.is_bold { plain.bold() } else { plain };
        let is_centred = lines.len() <= MAX_CENTRED_LINES;
        for (line, y) in lines.iter().zip(0..) {
            let left = if is_centred { (surface.width() - width_of(line)) / 2 } else { 0 };
            surface.text(left, y, line, plain);
            let mut x = left;
            for word in line.split(|symbol: char| !symbol.is_alphabetic()) {
                if let Some(&colour) = Colour::ALL.iter().find(|colour| colour.name() == word) {
                    surface.text(x, y, word, colour_mode.fg(palette_colour(colour)).bold());
                }
                x += width_of(word) + 1;
            }
        }
    }
}
