//! The messages that a game shows, and the question that it is asking.

use std::fmt::Display;

use puzzle_core::cube::sol::Instructions;

use super::dialog::{Dialog, PendingAction, PromptPurpose};
use super::files::FileContents;
use crate::output::sanitize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MessageKind {
    Info,
    Advice,
    Success,
    Error,
}

pub(crate) struct Prompts<A> {
    pub(super) messages: Vec<(MessageKind, String)>,
    /// The messages are from before the last command, so the next one replaces them.
    pub(super) is_stale: bool,
    pub(super) dialog: Option<Dialog<A>>,
}

impl<A> Prompts<A> {
    pub(super) fn new() -> Self {
        Self { messages: Vec::new(), is_stale: false, dialog: None }
    }

    pub(crate) fn info(&mut self, text: impl Display) {
        self.add(MessageKind::Info, &text.to_string());
    }

    pub(crate) fn advice(&mut self, text: impl Display) {
        self.add(MessageKind::Advice, &text.to_string());
    }

    pub(crate) fn success(&mut self, text: impl Display) {
        self.add(MessageKind::Success, &text.to_string());
    }

    pub(crate) fn error(&mut self, text: impl Display) {
        self.add(MessageKind::Error, &text.to_string());
    }

    /// Lets the next message replace those that are shown.
    pub(crate) fn mark_stale(&mut self) {
        self.is_stale = true;
    }

    fn add(&mut self, kind: MessageKind, text: &str) {
        if std::mem::take(&mut self.is_stale) {
            self.messages.clear();
        }
        self.messages.push((kind, sanitize(text)));
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// Takes `action` if the player says yes.
    pub(crate) fn confirm_action(&mut self, question: &str, action: A) {
        self.confirm(question, PendingAction::Act(action));
    }

    pub(crate) fn ask_number(&mut self, question: &str, action: fn(usize) -> A) {
        self.prompt(question, PromptPurpose::Number(action));
    }

    /// Asks for a name, and writes a `.SOL` file.
    pub(crate) fn ask_to_write_instructions(&mut self, steps: Instructions) {
        self.prompt(
            "Name of the file? (.SOL is added)",
            PromptPurpose::Write(FileContents::Instructions(steps)),
        );
    }

    pub(super) fn confirm(&mut self, question: &str, pending: PendingAction<A>) {
        self.dialog = Some(Dialog::Confirm { question: sanitize(question), pending });
    }

    pub(super) fn prompt(&mut self, question: &str, purpose: PromptPurpose<A>) {
        let (question, answer) = (sanitize(question), String::new());
        self.dialog = Some(Dialog::Prompt { question, answer, purpose });
    }
}
