use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::colour_mode::ColourMode;
use super::palette::{BACKGROUND, PaletteColour, TEXT};
use super::width_of;

/// A part of the screen with coordinates of its own. Whatever falls outside it is dropped.
pub(crate) struct Surface<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub(crate) colour_mode: ColourMode,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, colour_mode: ColourMode) -> Self {
        let mut surface = Self { area: buffer.area, buffer, colour_mode };
        surface.clear();
        surface
    }

    pub(crate) fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub(crate) fn height(&self) -> i32 {
        self.area.height.into()
    }

    /// Where the visible part of this rectangle is on the screen.
    pub(crate) fn rect(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let [left, right] = [x, x + width.max(0)].map(|x| x.clamp(0, self.width()) as u16);
        let [top, bottom] = [y, y + height.max(0)].map(|y| y.clamp(0, self.height()) as u16);
        Rect::new(self.area.x + left, self.area.y + top, right - left, bottom - top)
    }

    pub(crate) fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Surface<'_> {
        Surface {
            area: self.rect(x, y, width, height),
            buffer: self.buffer,
            colour_mode: self.colour_mode,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.area.positions().for_each(|position| self.buffer[position].reset());
        self.buffer.set_style(self.area, self.colour_mode.fg_on(TEXT, BACKGROUND));
    }

    pub(crate) fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for position in area.positions() {
            self.buffer[position].set_char(symbol).set_style(style);
        }
    }

    pub(crate) fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        self.fill(self.rect(x, y, 1, 1), symbol, style);
    }

    /// Writes `text`, and gives the column after it.
    pub(crate) fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let end = x + width_of(text);
        let area = self.rect(x, y, end - x, 1);
        if !area.is_empty() {
            let visible: String = text.chars().skip((-x).max(0) as usize).collect();
            self.buffer.set_stringn(area.x, area.y, visible, area.width.into(), style);
        }
        end
    }

    pub(crate) fn centred(&mut self, y: i32, text: &str, style: Style) {
        self.text(((self.width() - width_of(text)) / 2).max(0), y, text, style);
    }

    /// Makes this a window with a title, and gives its inside.
    pub(crate) fn window(
        &mut self,
        title: &str,
        border: PaletteColour,
        heading: PaletteColour,
    ) -> Surface<'_> {
        self.clear();
        self.border(self.colour_mode.fg(border));
        let mut top = self.part(1, 0, self.width() - 2, 1);
        let title = format!(" {title} ");
        top.text(
            (top.width() - width_of(&title)).min(1),
            0,
            &title,
            top.colour_mode.fg(heading).bold(),
        );
        self.part(2, 1, self.width() - 4, self.height() - 2)
    }

    fn border(&mut self, style: Style) {
        let (width, height) = (self.width(), self.height());
        let (right, bottom) = (width - 1, height - 1);
        for (x, y) in [(0, 0), (right, bottom)] {
            self.fill(self.rect(x, 0, 1, height), '│', style);
            self.fill(self.rect(0, y, width, 1), '─', style);
        }
        for (x, y, corner) in [(right, bottom, '╯'), (right, 0, '╮'), (0, bottom, '╰'), (0, 0, '╭')]
        {
            self.put(x, y, corner, style);
        }
    }
}
