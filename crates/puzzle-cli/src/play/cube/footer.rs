//! The rows under the views: how the cube is held, what to look for, and the moves.

use super::colour_words::draw_colour_words;
use super::move_list::MoveList;
use crate::play::drawing::palette::BRIGHT;
use crate::play::drawing::{PaletteColour, Surface, wrap};

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: i32 = 76;
/// The characters of a long text on what to look for.
const LOOK_LENGTH: i32 = 190;

/// Some centred text.
pub(super) struct Paragraph {
    text: String,
    colour: PaletteColour,
    /// Rows are kept for this many characters, so that the views stay still as the text changes.
    usual_length: i32,
}

impl Paragraph {
    pub(super) fn new(text: impl Into<String>, colour: PaletteColour) -> Self {
        Self { text: text.into(), colour, usual_length: 1 }
    }

    /// What to look for on the cube.
    pub(super) fn look(text: impl Into<String>) -> Self {
        Self::new(text, BRIGHT).with_room_for(LOOK_LENGTH)
    }

    pub(super) fn with_room_for(self, usual_length: i32) -> Self {
        Self { usual_length, ..self }
    }

    fn rows(&self, width: i32) -> i32 {
        (wrap(&self.text, width).len() as i32).max((self.usual_length + width - 1) / width)
    }
}

pub(super) struct Footer {
    pub(super) paragraphs: Vec<Paragraph>,
    pub(super) moves: MoveList,
}

impl Footer {
    /// The rows that it takes, with `gap` rows around each part.
    pub(super) fn rows(&self, width: i32, gap: i32) -> i32 {
        let text = self.paragraphs.iter().map(|paragraph| paragraph.rows(text_width(width)));
        gap + text.chain([1]).map(|rows| rows + gap).sum::<i32>()
    }

    pub(super) fn draw(&self, gap: i32, surface: &mut Surface<'_>) {
        let (width, mut y) = (text_width(surface.width()), gap);
        for paragraph in &self.paragraphs {
            let rows = paragraph.rows(width);
            let mut part = surface.part((surface.width() - width) / 2, y, width, rows);
            draw_colour_words(&paragraph.text, paragraph.colour, &mut part);
            y += rows + gap;
        }
        self.moves.draw(&mut surface.part(1, y, surface.width() - 2, 1));
    }
}

fn text_width(width: i32) -> i32 {
    (width - 2).clamp(1, MAX_TEXT_WIDTH)
}
