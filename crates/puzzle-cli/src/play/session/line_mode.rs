//! A session with no terminal: it reads one command a line, and prints plain text.

use std::io;
use std::time::Duration;

use puzzle_core::input;

use super::command::MenuCommand;
use super::controller::{MAX_ANSWER, Session};
use super::dialog::Dialog;
use super::game_screen::GameScreen;
use super::phrases::sentence;
use crate::output;
use crate::play::drawing::wrap;

const COMMON_COMMANDS: &str = "undo, redo, save NAME, restore NAME, rules or quit";

/// A game that can be played line by line.
pub(crate) trait LineGame: GameScreen {
    /// The game's own commands, for the help.
    const COMMANDS: &str;

    fn parse_command(&self, word: &str) -> Option<MenuCommand<Self::Action>>;
    /// The position, as text.
    fn position_text(&self) -> String;
    fn question(&self) -> String;
}

impl<G: LineGame> Session<G> {
    pub(crate) fn run_line_mode(&mut self) {
        output::line(&format!("{}. {}", self.game.heading().0, Self::help()));
        let mut lines = input::typed_lines(io::stdin().lock());
        let mut shown = String::new();
        while !self.is_done {
            self.print_state(&mut shown);
            match lines.next() {
                Some(Ok(line)) => self.handle_line(line.trim()),
                Some(Err(error)) => self.prompts.error(sentence(error)),
                None => break,
            }
        }
    }

    fn help() -> String {
        format!("Type {}, {COMMON_COMMANDS}.", G::COMMANDS)
    }

    fn print_state(&mut self, shown: &mut String) {
        loop {
            self.game.tick(Duration::from_secs(1), &mut self.prompts);
            self.prompts.messages.drain(..).for_each(|(_, text)| output::line(&text));
            if !self.game.is_busy() {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        if self.prompts.dialog.take_if(|dialog| matches!(dialog, Dialog::Rules)).is_some() {
            output::line(&wrap(G::RULES, 72).join("\n"));
        }
        let position = self.game.position_text();
        if position != *shown {
            output::line(&format!("\n{position}\n"));
            *shown = position;
        }
        output::line(&match &self.prompts.dialog {
            Some(Dialog::Confirm { question, .. }) => format!("{question} (yes or no)"),
            Some(Dialog::Prompt { question, .. }) => question.clone(),
            _ => self.game.question(),
        });
    }

    fn handle_line(&mut self, line: &str) {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match (&mut self.prompts.dialog, word.to_lowercase().as_str()) {
            (Some(Dialog::Prompt { answer, .. }), _) => {
                answer.extend(line.chars().take(MAX_ANSWER));
                return self.perform(MenuCommand::Accept);
            }
            (Some(_), "y" | "yes") => Some(MenuCommand::Accept),
            (Some(_), _) => Some(MenuCommand::Decline),
            (None, "save") => Some(MenuCommand::Save),
            (None, "restore") => Some(MenuCommand::Restore),
            (None, word @ "size") => self.game.parse_command(word),
            (None, _) if !rest.is_empty() => None,
            (None, "undo" | "u") => Some(MenuCommand::Undo),
            (None, "redo") => Some(MenuCommand::Redo),
            (None, "rules" | "help" | "?") => Some(MenuCommand::Rules),
            (None, "quit" | "q" | "exit") => Some(MenuCommand::Quit),
            (None, "y" | "yes") if self.game.is_over() => self.game.parse_command("new"),
            (None, "n" | "no") if self.game.is_over() => {
                self.is_done = true;
                return;
            }
            (None, word) => self.game.parse_command(word),
        };
        let Some(command) = command else { return self.prompts.error(Self::help()) };
        self.perform(command);
        if !rest.is_empty() && matches!(self.prompts.dialog, Some(Dialog::Prompt { .. })) {
            self.handle_line(rest);
        }
    }
}
