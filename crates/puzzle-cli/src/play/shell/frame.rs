//! The game on the left; on the right, the menu window above the message window.

use ratatui::style::Style;

use super::desk::{Dialog, Tone};
use super::{Puzzle, Shell, Targets};
use crate::output::sanitize;
use crate::play::paint::theme::{ACCENT, BAD, BRIGHT, GOLD, GOOD, LINE, MUTED, TEXT};
use crate::play::paint::{Surface, Theme, width_of, wrap};

/// The columns that a window's border and margins take.
const TRIM: i32 = 4;

impl<P: Puzzle> Shell<P> {
    pub(super) fn draw_frame(&mut self, surface: &mut Surface<'_>) {
        let (theme, height) = (surface.theme, surface.height());
        let panel = if surface.width() >= 112 { 34 } else { 28 };
        let left = surface.width() - panel;

        let (title, status) = self.puzzle.heading();
        surface.text(1, 0, &format!(" {title} "), theme.badge(ACCENT).bold());
        surface.text(left - 1 - width_of(&status), 0, &status, theme.pen(MUTED));

        self.targets = Targets::new();
        let mut board = surface.part(0, 1, left, height - 1);
        if matches!(self.desk.dialog, Some(Dialog::Rules)) {
            draw_page(P::RULES, &mut board);
        } else {
            self.puzzle.draw(&mut board, &mut self.targets);
        }
        if self.desk.is_asking() {
            self.targets = Targets::new();
        }

        let top = self.draw_menu(&mut surface.part(left, 0, panel, height));
        // Messages that are too long for their window widen it, and then make it taller.
        let fits = |&width: &i32| self.lines(width - TRIM, theme).len() as i32 <= height - top - 2;
        let width = [panel, 2 * panel].into_iter().find(fits).unwrap_or(surface.width());
        let lines = self.lines(width - TRIM, theme);
        let top = top.min(height - 2 - lines.len() as i32).max(0);
        let (border, heading) = match self.desk.dialog {
            Some(Dialog::Confirm { .. } | Dialog::Prompt { .. }) => (GOLD, GOLD),
            _ => (LINE, MUTED),
        };
        let mut window = surface.part(surface.width() - width, top, width, height - top);
        let mut inside = window.window("Messages", border, heading);
        for ((line, style), y) in lines.iter().zip(0..) {
            inside.text(0, y, line, *style);
        }
    }

    /// Gives the height of the window.
    fn draw_menu(&mut self, surface: &mut Surface<'_>) -> i32 {
        let (menu, theme) = (self.menu(), surface.theme);
        let height = menu.items.len() as i32 + 2;
        let mut window = surface.part(0, 0, surface.width(), height);
        let mut inside = window.window(menu.title, LINE, BRIGHT);
        let indent = menu.items.iter().map(|item| width_of(&item.keys)).max().unwrap_or(0) + 1;
        for (item, y) in menu.items.iter().zip(0..) {
            let mut style = theme.pen(TEXT);
            if let Some(command) = item.command() {
                let row = inside.rect(0, y, inside.width(), 1);
                self.targets.on_click(row, command);
                if self.pointer.is_some_and(|pointer| row.contains(pointer)) {
                    style = theme.pen(BRIGHT).underlined();
                }
            }
            inside.text(0, y, &item.keys, theme.pen(ACCENT).bold());
            inside.text(indent, y, &item.label, style);
        }
        height
    }

    fn lines(&self, width: i32, theme: Theme) -> Vec<(String, Style)> {
        let ink = |tone| match tone {
            Tone::Plain => TEXT,
            Tone::Advice => GOLD,
            Tone::Good => GOOD,
            Tone::Bad => BAD,
        };
        let mut parts = Vec::new();
        if !(self.desk.is_stale && self.desk.is_asking()) {
            let messages = self.desk.messages.iter();
            parts.extend(messages.map(|(tone, text)| (text.clone(), theme.pen(ink(*tone)))));
        }
        if let Some(Dialog::Confirm { question, .. } | Dialog::Prompt { question, .. }) =
            &self.desk.dialog
        {
            parts.push((question.clone(), theme.pen(GOLD)));
        }
        if let Some(Dialog::Prompt { answer, .. }) = &self.desk.dialog {
            parts.push((format!("> {}█", sanitize(answer)), theme.pen(BRIGHT)));
        }
        let styled = |(text, style): (String, Style)| {
            wrap(&text, width).into_iter().map(move |line| (line, style))
        };
        parts.into_iter().flat_map(styled).collect()
    }
}

fn draw_page(text: &str, surface: &mut Surface<'_>) {
    let width = (surface.width() - TRIM).min(64);
    let lines = wrap(text, width);
    let (x, top) = ((surface.width() - width) / 2, (surface.height() - lines.len() as i32) / 2);
    for (line, y) in lines.iter().zip(top.max(0)..) {
        surface.text(x, y, line, surface.theme.pen(TEXT));
    }
}
