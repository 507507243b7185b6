//! What a game can say and ask.

use std::fmt::Display;
use std::path::PathBuf;

use puzzle_core::cube::sol::Instructions;
use puzzle_core::save::Save;
use ratatui::crossterm::event::KeyCode::{Char, Enter, Esc};

use super::{Command, Menu};
use crate::output::sanitize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Advice,
    Good,
    Bad,
}

pub(super) enum Document {
    Game(Box<Save>),
    Steps(Instructions),
}

/// What happens after a yes.
pub(super) enum Deed<A> {
    Act(A),
    Quit,
    Replace(Document, PathBuf),
    Restore(Box<Save>, PathBuf),
}

/// What a typed answer is for.
pub(super) enum Purpose<A> {
    Write(Document),
    Restore,
    Number(fn(usize) -> A),
}

pub(super) enum Dialog<A> {
    Confirm { question: String, deed: Deed<A> },
    Prompt { question: String, answer: String, purpose: Purpose<A> },
    Rules,
}

impl<A: Copy> Dialog<A> {
    pub(super) fn menu(&self) -> Menu<A> {
        let (accept, decline) = (Command::<A>::Accept, Command::<A>::Decline);
        match self {
            Self::Confirm { .. } => Menu::new("Yes or no").letter('y', "Yes", accept).keys(
                "N Esc",
                "No",
                [(Char('n'), decline), (Esc, decline)],
            ),
            Self::Prompt { .. } => {
                Menu::new("Type").key(Enter, "Accept", accept).key(Esc, "Cancel", decline)
            }
            Self::Rules => {
                let keys = [Esc, Enter, Char(' '), Char('?')].map(|key| (key, decline));
                Menu::new("Rules").keys("Esc", "Back to the game", keys)
            }
        }
    }
}

/// The message window, and the question that is open.
pub(crate) struct Desk<A> {
    pub(super) messages: Vec<(Tone, String)>,
    /// The messages are from before the last command, so the next one replaces them.
    pub(super) is_stale: bool,
    pub(super) dialog: Option<Dialog<A>>,
}

impl<A> Desk<A> {
    pub(super) fn new() -> Self {
        Self { messages: Vec::new(), is_stale: false, dialog: None }
    }

    pub(crate) fn say(&mut self, text: impl Display) {
        self.add(Tone::Plain, &text.to_string());
    }

    pub(crate) fn advise(&mut self, text: impl Display) {
        self.add(Tone::Advice, &text.to_string());
    }

    pub(crate) fn cheer(&mut self, text: impl Display) {
        self.add(Tone::Good, &text.to_string());
    }

    pub(crate) fn refuse(&mut self, text: impl Display) {
        self.add(Tone::Bad, &text.to_string());
    }

    /// Lets the next message replace those that are shown.
    pub(crate) fn turn_page(&mut self) {
        self.is_stale = true;
    }

    fn add(&mut self, tone: Tone, text: &str) {
        if std::mem::take(&mut self.is_stale) {
            self.messages.clear();
        }
        self.messages.push((tone, sanitize(text)));
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// Takes `action` if the player says yes.
    pub(crate) fn offer(&mut self, question: &str, action: A) {
        self.confirm(question, Deed::Act(action));
    }

    pub(crate) fn ask_number(&mut self, question: &str, action: fn(usize) -> A) {
        self.prompt(question, Purpose::Number(action));
    }

    /// Asks for a name, and writes a `.SOL` file.
    pub(crate) fn write_steps(&mut self, steps: Instructions) {
        self.prompt("Name of the file? (.SOL is added)", Purpose::Write(Document::Steps(steps)));
    }

    pub(super) fn confirm(&mut self, question: &str, deed: Deed<A>) {
        self.dialog = Some(Dialog::Confirm { question: sanitize(question), deed });
    }

    pub(super) fn prompt(&mut self, question: &str, purpose: Purpose<A>) {
        let (question, answer) = (sanitize(question), String::new());
        self.dialog = Some(Dialog::Prompt { question, answer, purpose });
    }
}

/// An engine's message, with a capital and a full stop.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `1 move` or `2 moves`.
pub(crate) fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
