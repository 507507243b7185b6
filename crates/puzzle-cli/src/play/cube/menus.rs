//! The menu of each mode.

use crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, Home, Left, Right, Up};
use puzzle_core::cube::{Amount, Face, Method, Size, Turn};

use super::action::{Action, SolveMethod};
use super::state::{CubeScreen, Mode};
use crate::play::background_job::BackgroundJob;
use crate::play::session::{Menu, MenuCommand};

/// The keys that turn a face clockwise in the program of 1990.
pub(super) const CURSOR_KEYS: [(KeyCode, Face); 6] = [
    (Left, Face::L),
    (Right, Face::R),
    (Up, Face::U),
    (Down, Face::D),
    (Home, Face::F),
    (End, Face::B),
];

impl CubeScreen {
    pub(super) fn current_menu(&self) -> Menu<Action> {
        match (&self.mode, &self.setup) {
            (Mode::Editing, Some(setup)) => setup.menu(),
            (Mode::Replaying(replay), _) => replay.menu(),
            (Mode::Learning(lesson), _) => lesson.menu(),
            (Mode::ChoosingLesson, _) => Menu::new("Lesson")
                .keys(
                    "B",
                    "Beginner's method",
                    [Char('b'), Enter].map(|key| (key, Action::StartLesson(Method::Beginner))),
                )
                .letter('f', "CFOP", Action::StartLesson(Method::Cfop))
                .key(Esc, "Back", Action::Back),
            (Mode::Playing, _) => playing(),
            (Mode::ChoosingSolveKind, _) => Menu::new("Solve")
                .keys(
                    "S",
                    "Short solution",
                    [Char('s'), Enter].map(|key| (key, Action::Solve(SolveMethod::Short))),
                )
                .letter('o', "Optimal solution", Action::Solve(SolveMethod::Optimal))
                .when(self.game.size() == Size::Three, |menu| {
                    menu.letter(
                        'b',
                        "Beginner's method",
                        Action::Solve(SolveMethod::InStages(Method::Beginner)),
                    )
                    .letter(
                        'l',
                        "Layer by layer",
                        Action::Solve(SolveMethod::InStages(Method::Layers)),
                    )
                    .letter(
                        'f',
                        "CFOP",
                        Action::Solve(SolveMethod::InStages(Method::Cfop)),
                    )
                })
                .key(Esc, "Back", Action::Back),
            (Mode::Searching, _) => {
                let best = self
                    .search
                    .job
                    .as_ref()
                    .and_then(BackgroundJob::progress)
                    .and_then(|progress| progress.best);
                Menu::new("Search")
                    .when(best.is_some(), |menu| {
                        menu.key(Enter, "Take the best yet", Action::TakeBestSoFar)
                    })
                    .key(Esc, "Abort", Action::Back)
            }
            _ => self.top_menu(),
        }
    }

    fn top_menu(&self) -> Menu<Action> {
        let menu = Menu::new("Menu")
            .letter('c', "Computer solves", Action::ChooseSolveKind)
            .letter('p', "You play", Action::Play)
            .when(self.size() == Size::Three, |menu| {
                menu.letter('l', "Lesson", Action::ChooseLesson)
            });
        let menu = if self.setup.is_some() {
            menu.letter('e', "Go on setting up", Action::SetUp)
        } else {
            menu.letter('e', "Set up a real cube", MenuCommand::Discarding(Action::SetUp))
        };
        let (key, label, size) = match self.size() {
            Size::Two => ('3', "Rubik's Cube", Size::Three),
            _ => ('2', "Pocket Cube", Size::Two),
        };
        scramble_and_reset(menu)
            .letter(key, label, MenuCommand::Discarding(Action::Resize(size)))
            .save_and_restore()
            .when(self.setup.is_none(), |menu| {
                menu.letter('w', "Write the moves", Action::WriteInstructions)
            })
            .rules()
            .escape(None)
    }
}

fn playing() -> Menu<Action> {
    let turn = |face, amount| Action::Turn(Turn::new(face, amount));
    let clockwise = |(key, face): (KeyCode, Face)| (key, turn(face, Amount::Clockwise));
    let small = Face::ALL.map(|face| (Char(face.letter().to_ascii_lowercase()), face));
    let capitals =
        Face::ALL.map(|face| (Char(face.letter()), turn(face, Amount::Counterclockwise)));
    let [left, right, up, down, home, end] = CURSOR_KEYS.map(clockwise);
    let menu = Menu::new("You play")
        .keys("← →", "Left, right face", [left, right])
        .keys("↑ ↓", "Top, bottom face", [up, down])
        .keys("Home", "Front face", [home])
        .keys("End", "Back face", [end])
        .keys("urfdlb", "Clockwise", small.map(clockwise))
        .keys("URFDLB", "Counterclockwise", capitals)
        .undo_and_redo()
        .letter('h', "Hint", Action::Hint);
    scramble_and_reset(menu)
        .letter('s', "Save", MenuCommand::Save)
        .letter('w', "Write the moves", Action::WriteInstructions)
        .key(Esc, "Back", Action::Back)
}

fn scramble_and_reset(menu: Menu<Action>) -> Menu<Action> {
    menu.letter('x', "Scramble", MenuCommand::Discarding(Action::Scramble)).letter(
        'n',
        "Reset to solved",
        MenuCommand::Discarding(Action::Reset),
    )
}
