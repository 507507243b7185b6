//! The questions that a session can ask, and what their answers lead to.

use std::path::PathBuf;

use crossterm::event::KeyCode::{Char, Enter, Esc};
use puzzle_core::save::Save;

use super::command::MenuCommand;
use super::files::FileContents;
use super::menu::Menu;

/// What happens after a yes.
pub(super) enum PendingAction<A> {
    Act(A),
    Quit,
    Replace(FileContents, PathBuf),
    Restore(Box<Save>, PathBuf),
}

/// What a typed answer is for.
pub(super) enum PromptPurpose<A> {
    Write(FileContents),
    Restore,
    Number(fn(usize) -> A),
}

pub(super) enum Dialog<A> {
    Confirm { question: String, pending: PendingAction<A> },
    Prompt { question: String, answer: String, purpose: PromptPurpose<A> },
    Rules,
}

impl<A: Copy> Dialog<A> {
    pub(super) fn menu(&self) -> Menu<A> {
        let (accept, decline) = (MenuCommand::<A>::Accept, MenuCommand::<A>::Decline);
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
