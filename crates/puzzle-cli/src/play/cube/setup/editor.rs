//! The stickers that have been entered, and what each key does to them.

use puzzle_core::cube::setup::{self, TypedCentres};
use puzzle_core::cube::{Colour, Game, Scheme, Size, Stickers};
use puzzle_core::save::CubeEntry;

use super::centre_question::{CentreQuestion, Outcome};
use super::check::Faults;
use super::cursor::Cursor;
use crate::play::cube::action::{Action, SetupEdit};
use crate::play::session::Prompts;

/// Someone who types the centres too has this many keys left at the last sticker.
const MAX_EXTRA_KEYS: usize = 6;

pub(in crate::play::cube) struct StickerEditor {
    pub(in crate::play::cube) entry: CubeEntry,
    pub(super) cursor: Cursor,
    /// While there is one, keys answer it and paint nothing.
    pub(super) question: Option<CentreQuestion>,
    /// The colours that were typed after the last sticker.
    extra_keys: Vec<Colour>,
    /// The stickers, if the centres seem to have been typed among them.
    pub(super) nine_a_face: Option<Stickers>,
    /// The centres were given again once there were stickers, so they are not doubted first.
    pub(super) has_checked_centres: bool,
    pub(super) faults: Faults,
}

impl StickerEditor {
    /// Goes on at the first thing that `entry` lacks.
    pub(in crate::play::cube) fn new(entry: CubeEntry) -> Self {
        let mut editor = Self {
            cursor: Cursor::first_blank(entry.stickers()),
            entry,
            question: None,
            extra_keys: Vec::new(),
            nine_a_face: None,
            has_checked_centres: false,
            faults: Faults::default(),
        };
        editor.question = editor.first_question();
        editor
    }

    fn first_question(&self) -> Option<CentreQuestion> {
        let lacks_centres = self.size() == Size::Three && self.centres().is_none();
        let each = CentreQuestion::Each(Vec::new());
        lacks_centres.then(|| if self.is_blank() { CentreQuestion::Top } else { each })
    }

    pub(in crate::play::cube) fn size(&self) -> Size {
        self.entry.stickers().size()
    }

    pub(super) fn centres(&self) -> Option<Scheme> {
        setup::centres(self.entry.stickers())
    }

    /// The colour of each sticker that is not a centre.
    fn outer_colours(&self) -> impl Iterator<Item = Option<Colour>> {
        let symbols = self.entry.stickers().symbols();
        setup::outer_stickers(self.size()).map(|index| Colour::from_symbol(symbols[index]))
    }

    /// How many stickers are still to be typed.
    pub(in crate::play::cube) fn blanks(&self) -> usize {
        self.outer_colours().filter(Option::is_none).count()
    }

    pub(in crate::play::cube) fn is_blank(&self) -> bool {
        self.outer_colours().all(|colour| colour.is_none())
    }

    /// Says what is to be done next.
    pub(in crate::play::cube) fn introduce(&mut self, prompts: &mut Prompts<Action>) {
        if self.question.is_some() { self.explain(prompts) } else { self.review(prompts) }
    }

    pub(in crate::play::cube) fn edit(
        &mut self,
        edit: SetupEdit,
        game: &Game,
        prompts: &mut Prompts<Action>,
    ) {
        match (edit, self.question.clone()) {
            (SetupEdit::Copy, _) => self.replace(&game.stickers(), prompts),
            (SetupEdit::AskCentres, _) => self.ask(Some(CentreQuestion::Each(Vec::new())), prompts),
            (SetupEdit::KeepCentres, Some(CentreQuestion::Confirm(centres))) => {
                self.set_centres(centres, prompts);
            }
            (SetupEdit::KeepCentres, _) => self.ask(self.first_question(), prompts),
            (SetupEdit::Paint(colour), Some(question)) => {
                match question.answer(colour, game.scheme()) {
                    Outcome::Ask(next) => self.ask(Some(next), prompts),
                    Outcome::Refuse(reason) => prompts.advice(reason),
                    Outcome::Done(centres) => self.set_centres(centres, prompts),
                }
            }
            (SetupEdit::ClearPrevious, Some(question)) => {
                self.ask(question.previous().or_else(|| self.first_question()), prompts);
            }
            (_, Some(_)) => {}
            (SetupEdit::Paint(colour), None) => self.paint(colour, prompts),
            (SetupEdit::Clear, None) => self.clear(prompts),
            (SetupEdit::ClearPrevious, None) => self.clear_previous(prompts),
            (SetupEdit::MoveCursor(offset), None) => {
                self.cursor = self.cursor.step(self.size(), offset);
            }
            (SetupEdit::GoTo(index), None) => self.cursor = Cursor::At(index),
            (SetupEdit::ReadNineAFace, None) => self.read_nine_a_face(prompts),
            (SetupEdit::NextRepair, None) => self.faults.offer_next_repair(prompts),
            (SetupEdit::Repair, None) => {
                if let Some(repaired) = self.faults.repair().map(|it| it.stickers().clone()) {
                    self.replace(&repaired, prompts);
                }
            }
        }
    }

    fn ask(&mut self, question: Option<CentreQuestion>, prompts: &mut Prompts<Action>) {
        self.question = question;
        self.introduce(prompts);
    }

    fn set_centres(&mut self, centres: Scheme, prompts: &mut Prompts<Action>) {
        self.has_checked_centres = !self.is_blank();
        self.replace(&setup::with_centres(self.entry.stickers(), centres), prompts);
    }

    fn paint(&mut self, colour: Colour, prompts: &mut Prompts<Action>) {
        if let Cursor::At(index) = self.cursor {
            self.entry.paint(index, Some(colour));
            self.cursor = self.cursor.next(self.size());
            self.extra_keys.clear();
            return self.review(prompts);
        }
        if self.blanks() == 0 && self.extra_keys.len() < MAX_EXTRA_KEYS {
            self.extra_keys.push(colour);
        }
        if self.typed_centres().is_none() {
            prompts.info("You are past the last sticker, so that key changed nothing.");
        }
        self.review(prompts);
    }

    fn clear(&mut self, prompts: &mut Prompts<Action>) {
        if self.cursor == Cursor::End {
            self.cursor = self.cursor.previous(self.size());
        }
        if let Cursor::At(index) = self.cursor {
            self.entry.paint(index, None);
        }
        self.extra_keys.clear();
        self.review(prompts);
    }

    fn clear_previous(&mut self, prompts: &mut Prompts<Action>) {
        // For someone who types the centres too, the extra keys are the last stickers.
        let is_typing_on = self.cursor == Cursor::End && self.nine_a_face.is_some();
        if is_typing_on && self.extra_keys.pop().is_some() {
            return self.review(prompts);
        }
        self.cursor = self.cursor.previous(self.size());
        self.clear(prompts);
    }

    fn read_nine_a_face(&mut self, prompts: &mut Prompts<Action>) {
        if let Some(stickers) = self.nine_a_face.take() {
            prompts.success("The centres were taken out of what you typed.");
            self.replace(&stickers, prompts);
        }
    }

    /// Takes these stickers in place of all that were entered.
    fn replace(&mut self, stickers: &Stickers, prompts: &mut Prompts<Action>) {
        if let Some(entry) = CubeEntry::new(stickers) {
            *self = Self { has_checked_centres: self.has_checked_centres, ..Self::new(entry) };
            self.review(prompts);
        }
    }

    /// Says where the entry stands after a change.
    fn review(&mut self, prompts: &mut Prompts<Action>) {
        (self.faults, self.nine_a_face) = (Faults::default(), None);
        match self.typed_centres() {
            Some(TypedCentres::Certain(stickers)) => {
                prompts.advice("You typed the centres too, so your keys were read as 9 a face.");
                self.replace(&stickers, prompts);
            }
            Some(TypedCentres::Likely(stickers)) => {
                self.nine_a_face = Some(stickers);
                Self::offer_nine_a_face(prompts);
            }
            None if self.blanks() > 0 => self.explain(prompts),
            None => {
                if self.check(prompts).is_some() {
                    prompts.success("This cube can be solved. Press Enter to use it.");
                }
            }
        }
    }

    fn typed_centres(&self) -> Option<TypedCentres> {
        let mut keys: Vec<_> = self.outer_colours().map_while(|colour| colour).collect();
        // Stickers after a blank one were not typed in a row, and another reading would drop them.
        if keys.len() < self.outer_colours().flatten().count() {
            return None;
        }
        keys.extend(&self.extra_keys);
        setup::typed_centres(&keys, self.centres()?)
    }
}
