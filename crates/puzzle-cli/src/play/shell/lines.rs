//! The same games with no terminal: one command a line, and plain text in answer.

use std::io;
use std::time::Duration;

use puzzle_core::input;

use super::desk::Dialog;
use super::{Command, Puzzle, Shell, sentence};
use crate::output;
use crate::play::paint::wrap;

const SHARED_WORDS: &str = "undo, redo, save NAME, restore NAME, rules or quit";

/// A game that can be played line by line.
pub(crate) trait Spoken: Puzzle {
    /// Its own words, for the help.
    const WORDS: &str;

    fn understand(&self, word: &str) -> Option<Command<Self::Action>>;
    /// The position, as text.
    fn picture(&self) -> String;
    fn question(&self) -> String;
}

impl<P: Spoken> Shell<P> {
    pub(crate) fn converse(&mut self) {
        output::line(&format!("{}. {}", self.puzzle.heading().0, Self::help()));
        let mut lines = input::typed_lines(io::stdin().lock());
        let mut shown = String::new();
        while !self.is_done {
            self.speak(&mut shown);
            match lines.next() {
                Some(Ok(line)) => self.hear(line.trim()),
                Some(Err(error)) => self.desk.refuse(sentence(error)),
                None => break,
            }
        }
    }

    fn help() -> String {
        format!("Type {}, {SHARED_WORDS}.", P::WORDS)
    }

    fn speak(&mut self, shown: &mut String) {
        loop {
            self.puzzle.tick(Duration::from_secs(1), &mut self.desk);
            self.desk.messages.drain(..).for_each(|(_, text)| output::line(&text));
            if !self.puzzle.is_busy() {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        if self.desk.dialog.take_if(|dialog| matches!(dialog, Dialog::Rules)).is_some() {
            output::line(&wrap(P::RULES, 72).join("\n"));
        }
        let picture = self.puzzle.picture();
        if picture != *shown {
            output::line(&format!("\n{picture}\n"));
            *shown = picture;
        }
        output::line(&match &self.desk.dialog {
            Some(Dialog::Confirm { question, .. }) => format!("{question} (yes or no)"),
            Some(Dialog::Prompt { question, .. }) => question.clone(),
            _ => self.puzzle.question(),
        });
    }

    fn hear(&mut self, line: &str) {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match (&mut self.desk.dialog, word.to_lowercase().as_str()) {
            (Some(Dialog::Prompt { answer, .. }), _) => {
                answer.extend(line.chars().take(super::MAX_ANSWER));
                return self.perform(Command::Accept);
            }
            (Some(_), "y" | "yes") => Some(Command::Accept),
            (Some(_), _) => Some(Command::Decline),
            (None, "save") => Some(Command::Save),
            (None, "restore") => Some(Command::Restore),
            (None, word @ "size") => self.puzzle.understand(word),
            (None, _) if !rest.is_empty() => None,
            (None, "undo" | "u") => Some(Command::Undo),
            (None, "redo") => Some(Command::Redo),
            (None, "rules" | "help" | "?") => Some(Command::Rules),
            (None, "quit" | "q" | "exit") => Some(Command::Quit),
            (None, "y" | "yes") if self.puzzle.is_over() => self.puzzle.understand("new"),
            (None, "n" | "no") if self.puzzle.is_over() => {
                self.is_done = true;
                return;
            }
            (None, word) => self.puzzle.understand(word),
        };
        let Some(command) = command else { return self.desk.refuse(Self::help()) };
        self.perform(command);
        if !rest.is_empty() && matches!(self.desk.dialog, Some(Dialog::Prompt { .. })) {
            self.hear(rest);
        }
    }
}
