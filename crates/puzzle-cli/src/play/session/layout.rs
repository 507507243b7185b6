//! The game on the left; on the right, the menu window above the message window.

use ratatui_core::style::Style;

use super::controller::Session;
use super::dialog::Dialog;
use super::game_screen::GameScreen;
use super::mouse_targets::MouseTargets;
use super::prompts::MessageKind;
use crate::output::sanitize;
use crate::play::drawing::palette::{ACCENT, BAD, BRIGHT, GOLD, GOOD, LINE, MUTED, TEXT};
use crate::play::drawing::{ColourMode, Surface, width_of, wrap};

/// The columns that a window's border and margins take.
const WINDOW_PADDING: i32 = 4;

impl<G: GameScreen> Session<G> {
    pub(super) fn draw_frame(&mut self, surface: &mut Surface<'_>) {
        let (colour_mode, height) = (surface.colour_mode, surface.height());
        let panel = if surface.width() >= 112 { 34 } else { 28 };
        let left = surface.width() - panel;

        let (title, status) = self.game.heading();
        surface.text(1, 0, &format!(" {title} "), colour_mode.highlight(ACCENT).bold());
        surface.text(left - 1 - width_of(&status), 0, &status, colour_mode.fg(MUTED));

        self.targets = MouseTargets::new();
        let mut board = surface.part(0, 1, left, height - 1);
        if matches!(self.prompts.dialog, Some(Dialog::Rules)) {
            draw_page(G::RULES, &mut board);
        } else {
            self.game.draw(&mut board, &mut self.targets);
        }
        if self.prompts.is_asking() {
            self.targets = MouseTargets::new();
        }

        let top = self.draw_menu(&mut surface.part(left, 0, panel, height));
        // Messages that are too long for their window widen it, and then make it taller.
        let may_cover_menu = self.game.needs_whole_board() && !self.prompts.is_asking();
        let rows = height - 2 - if may_cover_menu { 0 } else { top };
        let fits = |&width: &i32| {
            self.message_lines(width - WINDOW_PADDING, colour_mode).len() as i32 <= rows
        };
        let width = [panel, 2 * panel].into_iter().find(fits).unwrap_or(surface.width());
        let lines = self.message_lines(width - WINDOW_PADDING, colour_mode);
        let top = top.min(height - 2 - lines.len() as i32).max(0);
        let (border, heading) = match self.prompts.dialog {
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
        let (menu, colour_mode) = (self.menu(), surface.colour_mode);
        let height = menu.items.len() as i32 + 2;
        let mut window = surface.part(0, 0, surface.width(), height);
        let mut inside = window.window(menu.title, LINE, BRIGHT);
        let indent = menu.items.iter().map(|item| width_of(&item.keys)).max().unwrap_or(0) + 1;
        for (item, y) in menu.items.iter().zip(0..) {
            let mut style = colour_mode.fg(TEXT);
            if let Some(command) = item.command() {
                let row = inside.rect(0, y, inside.width(), 1);
                self.targets.on_click(row, command);
                if self.pointer.is_some_and(|pointer| row.contains(pointer)) {
                    style = colour_mode.fg(BRIGHT).underlined();
                }
            }
            inside.text(0, y, &item.keys, colour_mode.fg(ACCENT).bold());
            inside.text(indent, y, &item.label, style);
        }
        height
    }

    fn message_lines(&self, width: i32, colour_mode: ColourMode) -> Vec<(String, Style)> {
        let colour = |kind| match kind {
            MessageKind::Info => TEXT,
            MessageKind::Advice => GOLD,
            MessageKind::Success => GOOD,
            MessageKind::Error => BAD,
        };
        let mut parts = Vec::new();
        if !(self.prompts.is_stale && self.prompts.is_asking()) {
            let messages = self.prompts.messages.iter();
            parts
                .extend(messages.map(|(kind, text)| (text.clone(), colour_mode.fg(colour(*kind)))));
        }
        if let Some(Dialog::Confirm { question, .. } | Dialog::Prompt { question, .. }) =
            &self.prompts.dialog
        {
            parts.push((question.clone(), colour_mode.fg(GOLD)));
        }
        if let Some(Dialog::Prompt { answer, .. }) = &self.prompts.dialog {
            parts.push((format!("> {}█", sanitize(answer)), colour_mode.fg(BRIGHT)));
        }
        let styled = |(text, style): (String, Style)| {
            wrap(&text, width).into_iter().map(move |line| (line, style))
        };
        parts.into_iter().flat_map(styled).collect()
    }
}

fn draw_page(text: &str, surface: &mut Surface<'_>) {
    let width = (surface.width() - WINDOW_PADDING).min(64);
    let lines = wrap(text, width);
    let (x, top) = ((surface.width() - width) / 2, (surface.height() - lines.len() as i32) / 2);
    for (line, y) in lines.iter().zip(top.max(0)..) {
        surface.text(x, y, line, surface.colour_mode.fg(TEXT));
    }
}
