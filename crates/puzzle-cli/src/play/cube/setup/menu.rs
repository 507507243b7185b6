//! The keys of the set-up.

use crossterm::event::KeyCode::{Backspace, Char, Delete, Down, Enter, Esc, Left, Right, Tab, Up};
use puzzle_core::cube::{Colour, Size};

use super::centre_question::CentreQuestion;
use super::editor::StickerEditor;
use crate::play::cube::action::Action::{self, EditSetup};
use crate::play::cube::action::SetupEdit;
use crate::play::session::{Menu, MenuCommand};

impl StickerEditor {
    pub(in crate::play::cube) fn menu(&self) -> Menu<Action> {
        let menu = self.question.as_ref().map_or_else(|| self.sticker_menu(), centre_menu);
        let menu = menu
            .when(self.is_blank(), |menu| {
                menu.letter('t', "Copy the game", EditSetup(SetupEdit::Copy))
            })
            .letter('s', "Save", MenuCommand::Save);
        if self.question.is_some() && self.centres().is_some() {
            let keep = [Esc, Char('c')].map(|key| (key, EditSetup(SetupEdit::KeepCentres)));
            menu.keys("Esc", "Keep the old ones", keep)
        } else {
            menu.key(Esc, "Stop here", Action::Back)
        }
    }

    fn sticker_menu(&self) -> Menu<Action> {
        let arrows = [(Left, [-1, 0]), (Right, [1, 0]), (Up, [0, -1]), (Down, [0, 1])]
            .map(|(key, offset)| (key, EditSetup(SetupEdit::MoveCursor(offset))));
        let clear = [(Delete, SetupEdit::Clear), (Backspace, SetupEdit::ClearPrevious)];
        colour_keys(Menu::new("Set up"), "Paint, move on")
            .keys("←↑↓→", "Go to a sticker", arrows)
            .keys("Del", "Clear it", clear.map(|(key, edit)| (key, EditSetup(edit))))
            .when(self.size() == Size::Three, |menu| {
                menu.letter('c', "Set the centres", EditSetup(SetupEdit::AskCentres))
            })
            .when(self.nine_a_face.is_some(), |menu| {
                menu.letter('n', "I typed 9 a face", EditSetup(SetupEdit::ReadNineAFace))
            })
            .when(self.faults.repair().is_some(), |menu| {
                menu.letter('a', "Apply the repair", EditSetup(SetupEdit::Repair))
            })
            .when(self.faults.repairs.len() > 1, |menu| {
                menu.key(Tab, "Next repair", EditSetup(SetupEdit::NextRepair))
            })
            .key(Enter, "Check and finish", Action::FinishSetup)
    }
}

fn centre_menu(question: &CentreQuestion) -> Menu<Action> {
    let (menu, ask_each) = (Menu::new("Centres"), EditSetup(SetupEdit::AskCentres));
    let menu = match question {
        CentreQuestion::Confirm(_) => menu
            .key(Enter, "Yes, it has", EditSetup(SetupEdit::KeepCentres))
            .letter('c', "No, type all six", ask_each),
        CentreQuestion::Each(_) => colour_keys(menu, "Its colour"),
        _ => colour_keys(menu, "Its colour").letter('c', "Type all six", ask_each),
    };
    let back = [Left, Backspace, Delete].map(|key| (key, EditSetup(SetupEdit::ClearPrevious)));
    menu.when(*question != CentreQuestion::Top, |menu| menu.keys("←", "Go back", back))
}

fn colour_keys(menu: Menu<Action>, label: &str) -> Menu<Action> {
    let paint = |&colour: &Colour| {
        (Char(colour.letter().to_ascii_lowercase()), EditSetup(SetupEdit::Paint(colour)))
    };
    menu.keys("WRGYOB", label, Colour::ALL.iter().map(paint))
}
