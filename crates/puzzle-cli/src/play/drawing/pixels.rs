use ratatui_core::style::{Color, Style};

use super::surface::Surface;

/// A picture with two square pixels to a cell, one above the other.
pub(crate) struct Pixels {
    width: i32,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    /// A transparent picture that covers `surface`.
    pub(crate) fn covering(surface: &Surface<'_>) -> Self {
        let width = surface.width();
        Self { width, colours: vec![None; (width * surface.height() * 2) as usize] }
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, colour: Color) {
        if (0..self.width).contains(&x)
            && y >= 0
            && let Some(pixel) = self.colours.get_mut((y * self.width + x) as usize)
        {
            *pixel = Some(colour);
        }
    }

    pub(crate) fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Color) {
        for row in y..y + height {
            (x..x + width).for_each(|column| self.set(column, row, colour));
        }
    }

    pub(crate) fn show(&self, surface: &mut Surface<'_>) {
        let at = |x: i32, y: i32| self.colours[(y * self.width + x) as usize];
        for y in 0..surface.height() {
            for x in 0..self.width {
                let (symbol, style) = match (at(x, 2 * y), at(x, 2 * y + 1)) {
                    (None, None) => continue,
                    (Some(top), None) => ('▀', Style::new().fg(top)),
                    (None, Some(bottom)) => ('▄', Style::new().fg(bottom)),
                    (Some(Color::Reset), Some(_)) => ('█', Style::new()),
                    // A background fills its cell in every font, which a full block does not.
                    (Some(top), Some(bottom)) if top == bottom => (' ', Style::new().bg(top)),
                    (Some(top), Some(bottom)) => ('▄', Style::new().fg(bottom).bg(top)),
                };
                surface.put(x, y, symbol, style);
            }
        }
    }
}
