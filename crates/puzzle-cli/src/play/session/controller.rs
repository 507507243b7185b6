//! Carries out the commands of a session, whether they come from keys or from typed lines.

use std::path::{Path, PathBuf};

use puzzle_core::files::{FileError, IfExists};
use puzzle_core::save::Save;
use ratatui_core::layout::Position;

use super::command::MenuCommand;
use super::dialog::{Dialog, PendingAction, PromptPurpose};
use super::files::{self, FileContents};
use super::game_screen::GameScreen;
use super::menu::Menu;
use super::mouse_targets::MouseTargets;
use super::prompts::Prompts;

/// The most bytes of a typed answer.
pub(super) const MAX_ANSWER: usize = 240;

/// One game in progress, with its messages and its last save.
pub(crate) struct Session<G: GameScreen> {
    pub(super) game: G,
    pub(super) prompts: Prompts<G::Action>,
    /// The game as it was last saved or restored.
    saved: Option<Save>,
    pub(super) targets: MouseTargets<G::Action>,
    pub(super) pointer: Option<Position>,
    pub(super) is_done: bool,
}

impl<G: GameScreen> Session<G> {
    pub(crate) fn new(mut game: G) -> Self {
        let mut prompts = Prompts::new();
        game.introduce(&mut prompts);
        Self {
            game,
            prompts,
            saved: None,
            targets: MouseTargets::new(),
            pointer: None,
            is_done: false,
        }
    }

    pub(super) fn menu(&self) -> Menu<G::Action> {
        self.prompts.dialog.as_ref().map_or_else(|| self.game.menu(), Dialog::menu)
    }

    fn is_unsaved(&self) -> bool {
        self.game.has_moves() && self.saved.as_ref() != Some(&self.game.save())
    }

    pub(super) fn perform(&mut self, command: MenuCommand<G::Action>) {
        self.prompts.mark_stale();
        match command {
            MenuCommand::Game(action) => self.game.act(action, &mut self.prompts),
            MenuCommand::Discarding(action) => self.confirm_if_unsaved(PendingAction::Act(action)),
            MenuCommand::Undo => match self.game.undo() {
                Some(what) => self.prompts.info(format_args!("Took back {what}.")),
                None => self.prompts.error("There is no move to take back."),
            },
            MenuCommand::Redo => match self.game.redo() {
                Some(what) => {
                    self.prompts.info(format_args!("Played {what} again."));
                    if self.game.is_over() {
                        self.game.introduce(&mut self.prompts);
                    }
                }
                None => self.prompts.error("There is no move to redo."),
            },
            MenuCommand::Save => {
                let purpose = PromptPurpose::Write(FileContents::Game(self.game.save().into()));
                self.prompts.prompt("Save under what name? (.SAV is added)", purpose);
            }
            MenuCommand::Restore => {
                self.prompts.prompt(&files::restore_question(), PromptPurpose::Restore);
            }
            MenuCommand::Rules => self.prompts.dialog = Some(Dialog::Rules),
            MenuCommand::Quit if self.is_unsaved() => {
                self.prompts.confirm("This game is not saved. Quit anyway?", PendingAction::Quit);
            }
            MenuCommand::Quit => self.is_done = true,
            MenuCommand::Accept => match self.prompts.dialog.take() {
                Some(Dialog::Confirm { pending, .. }) => self.run_pending(pending),
                Some(Dialog::Prompt { answer, purpose, .. }) => self.answer(answer.trim(), purpose),
                Some(Dialog::Rules) | None => {}
            },
            MenuCommand::Decline => match self.prompts.dialog.take() {
                Some(Dialog::Prompt { .. }) => self.prompts.info("Cancelled."),
                Some(Dialog::Confirm { pending: PendingAction::Replace(..), .. }) => {
                    self.prompts.info("Not saved: the file was left as it is.");
                }
                _ => {}
            },
        }
    }

    fn confirm_if_unsaved(&mut self, pending: PendingAction<G::Action>) {
        if self.is_unsaved() && !self.game.is_over() {
            self.prompts.confirm("This game is not saved. Leave it anyway?", pending);
        } else {
            self.run_pending(pending);
        }
    }

    fn run_pending(&mut self, pending: PendingAction<G::Action>) {
        match pending {
            PendingAction::Act(action) => self.game.act(action, &mut self.prompts),
            PendingAction::Quit => self.is_done = true,
            PendingAction::Replace(contents, path) => self.replace(contents, &path),
            PendingAction::Restore(save, path) => self.apply_save(*save, &path),
        }
    }

    fn answer(&mut self, answer: &str, purpose: PromptPurpose<G::Action>) {
        match purpose {
            _ if answer.is_empty() => self.prompts.info("Cancelled."),
            PromptPurpose::Write(contents) => self.write(contents, &files::expand_home(answer)),
            PromptPurpose::Restore => self.restore(&files::expand_home(answer)),
            PromptPurpose::Number(action) => match answer.parse() {
                Ok(number) => self.game.act(action(number), &mut self.prompts),
                Err(_) => self.prompts.error("That is not a whole number, or is far too large."),
            },
        }
    }

    /// Opens a save in place of the new game.
    pub(crate) fn resume(&mut self, path: &Path) -> Result<(), String> {
        let save = files::load(path, G::can_restore)?;
        self.prompts.mark_stale();
        self.apply_save(save, path);
        Ok(())
    }

    fn restore(&mut self, path: &Path) {
        match files::load(path, G::can_restore) {
            Ok(save) => {
                self.confirm_if_unsaved(PendingAction::Restore(save.into(), path.to_owned()));
            }
            Err(reason) => self.prompts.error(format_args!("Not restored: {reason}.")),
        }
    }

    fn apply_save(&mut self, save: Save, path: &Path) {
        self.game.restore(save);
        self.saved = Some(self.game.save());
        self.prompts.success(format_args!("Restored {}.", path.display()));
        self.game.introduce(&mut self.prompts);
    }

    fn write(&mut self, contents: FileContents, path: &Path) {
        match contents.write(path, IfExists::Refuse) {
            Err(FileError::Exists(path)) => {
                let question = format!("{} exists. Replace it?", path.display());
                self.prompts.confirm(&question, PendingAction::Replace(contents, path));
            }
            outcome => self.report(contents, outcome),
        }
    }

    fn replace(&mut self, contents: FileContents, path: &Path) {
        let outcome = contents.write(path, IfExists::Replace);
        self.report(contents, outcome);
    }

    fn report(&mut self, contents: FileContents, outcome: Result<PathBuf, FileError>) {
        match outcome {
            Ok(path) => {
                self.prompts.success(format_args!("Saved {}.", path.display()));
                if let FileContents::Game(save) = contents {
                    self.saved = Some(*save);
                }
            }
            Err(error) => self.prompts.error(format_args!("Not saved: {error}.")),
        }
    }
}
