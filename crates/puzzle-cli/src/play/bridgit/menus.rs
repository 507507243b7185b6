//! The menu of each mode.

use crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up};
use puzzle_core::bridgit::Direction;
use puzzle_core::bridgit::matches::MatchSettings;

use super::action::Action;
use super::settings::SettingChange;
use super::state::{BridgitScreen, Mode};
use crate::play::session::{Menu, MenuCommand};

impl BridgitScreen {
    pub(super) fn current_menu(&self) -> Menu<Action> {
        let menu = match &self.mode {
            Mode::EditingSettings(settings) => return settings_menu(*settings),
            Mode::Reviewing(review) => {
                return Menu::new("Review")
                    .when(review.has_several(), |menu| {
                        menu.key(Left, "Earlier mistake", Action::MoveReview(-1)).key(
                            Right,
                            "Later mistake",
                            Action::MoveReview(1),
                        )
                    })
                    .letter('c', "Cell numbers", Action::ToggleNumbers)
                    .key(Esc, "Back", Action::Back);
            }
            Mode::Playing if self.game.board().is_finished() => Menu::new("Game over")
                .key(Enter, "Play again", Action::Start)
                .keys("←↑↓→", "Look around", arrows()),
            Mode::Playing => Menu::new("Menu")
                .keys("←↑↓→", "Point, or click", arrows())
                .digits("Or type a number", Action::Digit)
                .keys(
                    "Enter",
                    "Take the cell",
                    [Enter, Char(' ')].map(|key| (key, Action::Confirm)),
                )
                .letter('h', "Hint", Action::Hint)
                .letter('w', "Winning cells", Action::ToggleWinningCells),
        };
        let is_waiting =
            self.job.as_ref().is_some_and(|job| job.is_slow() && !self.is_computers_turn());
        let back =
            if is_waiting { Some("Abort") } else { self.typed.get().map(|_| "Clear the number") };
        menu.letter('c', "Cell numbers", Action::ToggleNumbers)
            .letter('v', "Review the game", Action::Review)
            .letter('n', "New game, options", Action::EditSettings)
            .undo_and_redo()
            .save_and_restore()
            .rules()
            .escape(back.map(|label| (label, Action::Back)))
    }
}

fn arrows() -> [(KeyCode, Action); 6] {
    [
        (Left, Action::MoveCursor(Direction::Left, 1)),
        (Right, Action::MoveCursor(Direction::Right, 1)),
        (Up, Action::MoveCursor(Direction::Up, 1)),
        (Down, Action::MoveCursor(Direction::Down, 1)),
        (PageUp, Action::MoveCursor(Direction::Up, 6)),
        (PageDown, Action::MoveCursor(Direction::Down, 6)),
    ]
}

fn settings_menu(settings: MatchSettings) -> Menu<Action> {
    let size = settings.size.get();
    let sizes = [(Left, size - 1), (Right, size + 1)];
    let opponent = settings.computer.map_or("a friend", |player| player.name());
    Menu::new("New game")
        .keys(
            "← →",
            &format!("Size: {size}"),
            sizes.map(|(key, size)| (key, Action::Change(SettingChange::Size(size)))),
        )
        .letter('t', "Type a size", Action::AskSize)
        .letter('s', &format!("Your side: {}", settings.side), Action::Change(SettingChange::Side))
        .letter(
            'f',
            &format!("First: {}", settings.name(settings.first_side())),
            Action::Change(SettingChange::First),
        )
        .letter('o', &format!("Opponent: {opponent}"), Action::Change(SettingChange::Opponent))
        .key(Enter, "Start", MenuCommand::Discarding(Action::Start))
        .key(Esc, "Back", Action::Back)
}
