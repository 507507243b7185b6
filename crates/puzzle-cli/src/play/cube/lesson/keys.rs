//! The keys of a lesson. A move's key is its letter: small for clockwise, and capital for back.

use crossterm::event::KeyCode::{self, Backspace, Char, Delete, Esc, Insert, Tab};
use puzzle_core::cube::Amount::{self, Clockwise, Counterclockwise};
use puzzle_core::cube::{Face, Layers, Method, Move, Turn};

use super::screen::LessonScreen;
use crate::play::cube::action::{Action, LessonControl};
use crate::play::cube::menus::CURSOR_KEYS;
use crate::play::session::{Menu, MenuCommand};

/// Makes the next face key turn two layers.
const WIDE_KEY: char = 't';

impl LessonScreen {
    pub(in crate::play::cube) fn menu(&self) -> Menu<Action> {
        let layers = if self.is_wide { Layers::Wide } else { Layers::Face };
        let faces = |amount| Face::ALL.map(|face| binding(layers, face, amount));
        let cursor_keys = CURSOR_KEYS.map(|(key, face)| (key, binding(layers, face, Clockwise).1));
        let both_ways = |layers, face| {
            [Clockwise, Counterclockwise].map(|amount| binding(layers, face, amount))
        };
        let rotations = [Face::R, Face::U, Face::F].map(|face| both_ways(Layers::Whole, face));
        let control = Action::Lesson;
        Menu::new("Lesson")
            .letter('h', "Hint", control(LessonControl::Hint))
            .keys("urfdlb", "Clockwise", faces(Clockwise).into_iter().chain(cursor_keys))
            .keys("URFDLB", "Counterclockwise", faces(Counterclockwise))
            .keys("xyzXYZ", "Whole cube", rotations.into_iter().flatten())
            .when(self.method == Method::Cfop, |menu| {
                menu.keys("m M", "Middle layer", both_ways(Layers::Slice, Face::L)).letter(
                    WIDE_KEY,
                    "Two layers next",
                    control(LessonControl::Wide),
                )
            })
            .keys(
                "Del",
                "Take back a move",
                [Delete, Backspace].map(|key| (key, control(LessonControl::Undo))),
            )
            .keys("Tab", "Redo", [Tab, Insert].map(|key| (key, control(LessonControl::Redo))))
            .letter('s', "Save", MenuCommand::Save)
            .letter('w', "Write the moves", Action::WriteInstructions)
            .key(Esc, "Stop here", Action::Back)
    }

    /// What to press for `step`, such as `r`, `Shift+R`, `r r` or `t r`.
    pub(super) fn keys_for(&self, step: Move) -> String {
        let mut keys = vec![letter(step)];
        if step.layers() == Layers::Wide {
            keys.insert(0, WIDE_KEY);
        }
        if step.direction().amount == Amount::Half {
            keys = keys.repeat(2);
        }
        // If the wide key is pressed already, it is left out, or else pressed again to cancel it.
        match (self.is_wide, keys[0] == WIDE_KEY) {
            (true, true) => _ = keys.remove(0),
            (true, false) => keys.insert(0, WIDE_KEY),
            (false, _) => {}
        }
        let name = |key: char| format!("{}{key}", if key.is_uppercase() { "Shift+" } else { "" });
        keys.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

fn binding(layers: Layers, face: Face, amount: Amount) -> (KeyCode, Action) {
    let step = Move::new(layers, Turn::new(face, amount));
    (Char(letter(step)), Action::Lesson(LessonControl::Move(step)))
}

/// The key that makes `step`, or half of it.
fn letter(step: Move) -> char {
    let letter = step.to_string().chars().next().unwrap_or_default();
    if step.direction().amount == Counterclockwise {
        letter.to_ascii_uppercase()
    } else {
        letter.to_ascii_lowercase()
    }
}
