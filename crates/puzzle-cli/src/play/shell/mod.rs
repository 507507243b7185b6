//! What the three games share: the frame, the menu, questions, undo, saving and quitting.

mod desk;
mod files;
mod frame;
mod lines;
mod menu;

use std::time::Duration;

use puzzle_core::save::Save;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::paint::Surface;
use super::terminal::{Input, Screen};
use desk::{Deed, Dialog, Document, Purpose};
pub(super) use desk::{Desk, moves, sentence};
pub(super) use lines::Spoken;
pub(super) use menu::{Command, Menu, Targets, Typed};

/// The most bytes of a typed answer.
const MAX_ANSWER: usize = 240;

/// One game, as the shell sees it.
pub(super) trait Puzzle {
    type Action: Copy + PartialEq;
    const RULES: &str;

    /// The name of the game, and how it stands.
    fn heading(&self) -> (&'static str, String);
    fn menu(&self) -> Menu<Self::Action>;
    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut Targets<Self::Action>);

    /// Says what the player can do in a game that has just been opened.
    fn greet(&mut self, desk: &mut Desk<Self::Action>);
    fn act(&mut self, action: Self::Action, desk: &mut Desk<Self::Action>);
    fn tick(&mut self, elapsed: Duration, desk: &mut Desk<Self::Action>);
    /// Whether anything moves or is being worked out.
    fn is_busy(&self) -> bool;

    /// Takes back a move, if there is one, and names it.
    fn undo(&mut self) -> Option<String>;
    fn redo(&mut self) -> Option<String>;

    fn save(&self) -> Save;
    fn can_restore(save: &Save) -> bool;
    fn restore(&mut self, save: Save);
    /// Whether the player has done anything that could be lost.
    fn has_moves(&self) -> bool;
    fn is_over(&self) -> bool;
}

pub(super) struct Shell<P: Puzzle> {
    puzzle: P,
    desk: Desk<P::Action>,
    /// The game as it was last saved or restored.
    saved: Option<Save>,
    targets: Targets<P::Action>,
    pointer: Option<Position>,
    is_done: bool,
}

impl<P: Puzzle> Shell<P> {
    pub(super) fn new(mut puzzle: P) -> Self {
        let mut desk = Desk::new();
        puzzle.greet(&mut desk);
        Self { puzzle, desk, saved: None, targets: Targets::new(), pointer: None, is_done: false }
    }

    fn menu(&self) -> Menu<P::Action> {
        self.desk.dialog.as_ref().map_or_else(|| self.puzzle.menu(), Dialog::menu)
    }

    fn is_unsaved(&self) -> bool {
        self.puzzle.has_moves() && self.saved.as_ref() != Some(&self.puzzle.save())
    }

    fn perform(&mut self, command: Command<P::Action>) {
        self.desk.turn_page();
        match command {
            Command::Own(action) => self.puzzle.act(action, &mut self.desk),
            Command::Discarding(action) => self.discard_for(Deed::Act(action)),
            Command::Undo => match self.puzzle.undo() {
                Some(what) => self.desk.say(format_args!("Took back {what}.")),
                None => self.desk.refuse("There is no move to take back."),
            },
            Command::Redo => match self.puzzle.redo() {
                Some(what) => {
                    self.desk.say(format_args!("Played {what} again."));
                    if self.puzzle.is_over() {
                        self.puzzle.greet(&mut self.desk);
                    }
                }
                None => self.desk.refuse("There is no move to redo."),
            },
            Command::Save => {
                let purpose = Purpose::Write(Document::Game(self.puzzle.save().into()));
                self.desk.prompt("Save under what name? (.SAV is added)", purpose);
            }
            Command::Restore => self.desk.prompt(&files::restore_question(), Purpose::Restore),
            Command::Rules => self.desk.dialog = Some(Dialog::Rules),
            Command::Quit if self.is_unsaved() => {
                self.desk.confirm("This game is not saved. Quit anyway?", Deed::Quit);
            }
            Command::Quit => self.is_done = true,
            Command::Accept => match self.desk.dialog.take() {
                Some(Dialog::Confirm { deed, .. }) => self.carry_out(deed),
                Some(Dialog::Prompt { answer, purpose, .. }) => self.answer(answer.trim(), purpose),
                Some(Dialog::Rules) | None => {}
            },
            Command::Decline => match self.desk.dialog.take() {
                Some(Dialog::Prompt { .. }) => self.desk.say("Cancelled."),
                Some(Dialog::Confirm { deed: Deed::Replace(..), .. }) => {
                    self.desk.say("Not saved: the file was left as it is.");
                }
                _ => {}
            },
        }
    }

    fn discard_for(&mut self, deed: Deed<P::Action>) {
        if self.is_unsaved() && !self.puzzle.is_over() {
            self.desk.confirm("This game is not saved. Leave it anyway?", deed);
        } else {
            self.carry_out(deed);
        }
    }

    fn carry_out(&mut self, deed: Deed<P::Action>) {
        match deed {
            Deed::Act(action) => self.puzzle.act(action, &mut self.desk),
            Deed::Quit => self.is_done = true,
            Deed::Replace(document, path) => self.replace(document, &path),
            Deed::Restore(save, path) => self.install(*save, &path),
        }
    }

    fn answer(&mut self, answer: &str, purpose: Purpose<P::Action>) {
        match purpose {
            _ if answer.is_empty() => self.desk.say("Cancelled."),
            Purpose::Write(document) => self.write(document, &files::path(answer)),
            Purpose::Restore => self.restore(&files::path(answer)),
            Purpose::Number(action) => match answer.parse() {
                Ok(number) => self.puzzle.act(action(number), &mut self.desk),
                Err(_) => self.desk.refuse("That is not a whole number, or is far too large."),
            },
        }
    }

    fn command(&mut self, input: Input) -> Option<Command<P::Action>> {
        match (input, &mut self.desk.dialog) {
            (Input::Key(KeyCode::Char(symbol)), Some(Dialog::Prompt { answer, .. })) => {
                answer.extend((answer.len() < MAX_ANSWER).then_some(symbol));
                None
            }
            (Input::Key(KeyCode::Backspace), Some(Dialog::Prompt { answer, .. })) => {
                answer.pop();
                None
            }
            (Input::Key(key), _) => self.menu().command(key),
            (Input::Click(position), _) => self.targets.clicked(position),
            (Input::Hover(position), _) => {
                self.pointer = Some(position);
                self.targets.hovered(position).map(Command::Own)
            }
        }
    }
}

impl<P: Puzzle> Screen for Shell<P> {
    fn draw(&mut self, surface: &mut Surface<'_>) {
        self.draw_frame(surface);
    }

    fn input(&mut self, input: Input) {
        if let Some(command) = self.command(input) {
            self.perform(command);
            if !matches!(input, Input::Hover(_)) {
                // Until the next drawing, they may belong to a screen that is gone.
                self.targets = Targets::new();
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn tick(&mut self, elapsed: Duration) {
        self.puzzle.tick(elapsed, &mut self.desk);
    }

    fn is_busy(&self) -> bool {
        self.puzzle.is_busy()
    }
}
