//! A session on the whole terminal, driven by keys and the mouse.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::command::MenuCommand;
use super::controller::{MAX_ANSWER, Session};
use super::dialog::Dialog;
use super::game_screen::GameScreen;
use super::mouse_targets::MouseTargets;
use crate::play::app::{InputEvent, TerminalApp};
use crate::play::drawing::Surface;

impl<G: GameScreen> Session<G> {
    fn command(&mut self, input: InputEvent) -> Option<MenuCommand<G::Action>> {
        match (input, &mut self.prompts.dialog) {
            (InputEvent::Key(KeyCode::Char(symbol)), Some(Dialog::Prompt { answer, .. })) => {
                answer.extend((answer.len() < MAX_ANSWER).then_some(symbol));
                None
            }
            (InputEvent::Key(KeyCode::Backspace), Some(Dialog::Prompt { answer, .. })) => {
                answer.pop();
                None
            }
            (InputEvent::Key(key), _) => self.menu().command(key),
            (InputEvent::Click(position), _) => self.targets.clicked(position),
            (InputEvent::Hover(position), _) => {
                self.pointer = Some(position);
                self.targets.hovered(position).map(MenuCommand::Game)
            }
        }
    }
}

impl<G: GameScreen> TerminalApp for Session<G> {
    fn draw(&mut self, surface: &mut Surface<'_>) {
        self.draw_frame(surface);
    }

    fn input(&mut self, input: InputEvent) {
        if let Some(command) = self.command(input) {
            self.perform(command);
            if !matches!(input, InputEvent::Hover(_)) {
                // The command may have changed the screen, so the old targets are invalid.
                self.targets = MouseTargets::new();
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn tick(&mut self, elapsed: Duration) {
        self.game.tick(elapsed, &mut self.prompts);
    }

    fn is_busy(&self) -> bool {
        self.game.is_busy()
    }
}
