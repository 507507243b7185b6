//! What can be done in each mode, by key and by word.

use puzzle_core::bridgit::Direction;
use ratatui::crossterm::event::KeyCode::{
    self, Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up,
};

use super::bout::Mode;
use super::terms::{Change, Terms};
use super::{Action, Bout};
use crate::play::shell::{Command, Menu, Spoken, sentence};

impl Bout {
    pub(super) fn current_menu(&self) -> Menu<Action> {
        let menu = match &self.mode {
            Mode::Choosing(terms) => return options(*terms),
            Mode::Reviewing(review) => {
                return Menu::new("Review")
                    .when(review.has_several(), |menu| {
                        menu.key(Left, "Earlier mistake", Action::Leaf(-1)).key(
                            Right,
                            "Later mistake",
                            Action::Leaf(1),
                        )
                    })
                    .letter('c', "Cell numbers", Action::Numbers)
                    .key(Esc, "Back", Action::Back);
            }
            Mode::Playing if self.game.board().is_finished() => Menu::new("Game over")
                .key(Enter, "Play again", Action::Start)
                .keys("←↑↓→", "Look around", arrows()),
            Mode::Playing => Menu::new("Menu")
                .keys("←↑↓→", "Point, or click", arrows())
                .digits("Or type a number", Action::Type)
                .keys("Enter", "Take the cell", [Enter, Char(' ')].map(|key| (key, Action::Enter)))
                .letter('h', "Hint", Action::Hint)
                .letter('w', "Winning cells", Action::Overlay),
        };
        let is_waiting =
            self.thinking.as_ref().is_some_and(|job| job.is_slow() && !self.is_computers_turn());
        let back =
            if is_waiting { Some("Abort") } else { self.typed.get().map(|_| "Clear the number") };
        menu.letter('c', "Cell numbers", Action::Numbers)
            .letter('v', "Review the game", Action::Review)
            .letter('n', "New game, options", Action::Options)
            .undo_and_redo()
            .save_and_restore()
            .rules()
            .escape(back.map(|label| (label, Action::Back)))
    }
}

fn arrows() -> [(KeyCode, Action); 6] {
    [
        (Left, Action::Step(Direction::Left, 1)),
        (Right, Action::Step(Direction::Right, 1)),
        (Up, Action::Step(Direction::Up, 1)),
        (Down, Action::Step(Direction::Down, 1)),
        (PageUp, Action::Step(Direction::Up, 6)),
        (PageDown, Action::Step(Direction::Down, 6)),
    ]
}

fn options(terms: Terms) -> Menu<Action> {
    let size = terms.size.get();
    let sizes = [(Left, size - 1), (Right, size + 1)];
    let opponent = terms.computer.map_or("a friend", |player| player.name());
    Menu::new("New game")
        .keys(
            "← →",
            &format!("Size: {size}"),
            sizes.map(|(key, size)| (key, Action::Change(Change::Size(size)))),
        )
        .letter('t', "Type a size", Action::AskSize)
        .letter('s', &format!("Your side: {}", terms.side), Action::Change(Change::Side))
        .letter(
            'f',
            &format!("First: {}", terms.name(terms.starter())),
            Action::Change(Change::First),
        )
        .letter('o', &format!("Opponent: {opponent}"), Action::Change(Change::Opponent))
        .key(Enter, "Start", Command::Discarding(Action::Start))
        .key(Esc, "Back", Action::Back)
}

impl Spoken for Bout {
    const WORDS: &str = "the number of a cell, hint, winning, review, new";

    fn understand(&self, word: &str) -> Option<Command<Action>> {
        Some(match word {
            "hint" | "h" => Action::Hint.into(),
            "winning" => Action::Overlay.into(),
            "review" => Action::Review.into(),
            "new" => Command::Discarding(Action::Start),
            _ => Action::Take(word.parse().ok()?).into(),
        })
    }

    fn picture(&self) -> String {
        self.game.board().draw().numbers(true).to_string()
    }

    fn question(&self) -> String {
        let board = self.game.board();
        match self.terms.computer {
            _ if board.is_finished() => "Play again? (yes or no)".to_owned(),
            Some(_) => "Which cell?".to_owned(),
            None => sentence(format_args!("{} to move", board.to_move())) + " Which cell?",
        }
    }
}
