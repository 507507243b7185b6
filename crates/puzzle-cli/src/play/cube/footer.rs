//! The rows under the views: how the cube is held, what to look for, and the moves.

use super::move_list::MoveList;
use super::paragraph::Paragraph;
use crate::play::drawing::Surface;

/// Longer lines are hard to read.
const MAX_TEXT_WIDTH: i32 = 76;

pub(super) enum Part {
    Text(Paragraph),
    Moves(MoveList),
}

impl From<Paragraph> for Part {
    fn from(paragraph: Paragraph) -> Self {
        Self::Text(paragraph)
    }
}

impl From<MoveList> for Part {
    fn from(moves: MoveList) -> Self {
        Self::Moves(moves)
    }
}

impl Part {
    fn rows(&self, width: i32) -> i32 {
        match self {
            Self::Text(paragraph) => paragraph.rows(text_width(width)),
            Self::Moves(_) => 1,
        }
    }
}

/// Parts from top to bottom.
#[derive(Default)]
#[must_use]
pub(super) struct Footer {
    parts: Vec<Part>,
    /// The part that is left out if the window is too small for all.
    optional: Option<usize>,
    /// The blank rows around each part.
    gap: i32,
}

impl Footer {
    pub(super) fn with(mut self, part: impl Into<Part>) -> Self {
        self.parts.push(part.into());
        self
    }

    pub(super) fn with_optional(self, part: impl Into<Part>) -> Self {
        Self { optional: Some(self.parts.len()), ..self }.with(part)
    }

    /// Spreads the parts out if they then take at most `ample` rows, and leaves out the optional
    /// one if they take more than `most`.
    pub(super) fn fitted(mut self, width: i32, ample: i32, most: i32) -> Self {
        let rows = self.rows(width);
        self.gap = i32::from(rows + (self.parts.len() as i32) < ample);
        if let Some(index) = self.optional.take().filter(|_| rows > most) {
            self.parts.remove(index);
        }
        self
    }

    pub(super) fn rows(&self, width: i32) -> i32 {
        self.gap + self.parts.iter().map(|part| part.rows(width) + self.gap).sum::<i32>()
    }

    pub(super) fn draw(&self, surface: &mut Surface<'_>) {
        let (width, mut y) = (surface.width(), self.gap);
        for part in &self.parts {
            let rows = part.rows(width);
            match part {
                Part::Text(paragraph) => {
                    let columns = text_width(width);
                    paragraph.draw(&mut surface.part((width - columns) / 2, y, columns, rows));
                }
                Part::Moves(moves) => moves.draw(&mut surface.part(1, y, width - 2, rows)),
            }
            y += rows + self.gap;
        }
    }
}

fn text_width(width: i32) -> i32 {
    (width - 2).clamp(1, MAX_TEXT_WIDTH)
}
