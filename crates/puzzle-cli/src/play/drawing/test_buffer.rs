//! Drawing into a buffer with no terminal, for tests.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::colour_mode::ColourMode;
use super::surface::Surface;

pub(crate) fn render_to_buffer(
    [width, height]: [u16; 2],
    colour_mode: ColourMode,
    draw: impl FnOnce(&mut Surface<'_>),
) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut Surface::new(&mut buffer, colour_mode));
    buffer
}

pub(crate) fn buffer_text(buffer: &Buffer) -> String {
    let line = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    buffer.area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}
