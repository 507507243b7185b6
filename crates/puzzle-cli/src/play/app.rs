//! What the terminal runs: the main menu, or a session of one game.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui_core::layout::Position;

use super::drawing::palette::TEXT;
use super::drawing::{Surface, wrap};

/// The smallest window in which the games are drawn.
const MIN_WIDTH: i32 = 68;
const MIN_HEIGHT: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputEvent {
    Key(KeyCode),
    Click(Position),
    Hover(Position),
}

/// An interface that fills the terminal until it is done.
pub(super) trait TerminalApp {
    fn draw(&mut self, surface: &mut Surface<'_>);
    fn input(&mut self, input: InputEvent);
    fn is_done(&self) -> bool;

    /// Advances animations, and collects the results of background work.
    fn tick(&mut self, _elapsed: Duration) {}

    /// Whether it changes without any input.
    fn is_busy(&self) -> bool {
        false
    }
}

/// Draws `app`, or a notice if the window is too small for it.
pub(super) fn draw(app: &mut dyn TerminalApp, surface: &mut Surface<'_>) {
    if surface.width() >= MIN_WIDTH && surface.height() >= MIN_HEIGHT {
        return app.draw(surface);
    }
    let notice = format!("Please make the window at least {MIN_WIDTH} by {MIN_HEIGHT}.");
    for (line, y) in wrap(&notice, surface.width()).iter().zip(surface.height() / 3..) {
        surface.centred(y, line, surface.colour_mode.fg(TEXT));
    }
}
