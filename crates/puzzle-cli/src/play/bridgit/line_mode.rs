//! The commands and the text of the game when there is no terminal.

use super::action::Action;
use super::state::BridgitScreen;
use crate::play::session::{LineGame, MenuCommand, sentence};

impl LineGame for BridgitScreen {
    const COMMANDS: &str = "the number of a cell, hint, winning, review, new";

    fn parse_command(&self, word: &str) -> Option<MenuCommand<Action>> {
        Some(match word {
            "hint" | "h" => Action::Hint.into(),
            "winning" => Action::ToggleWinningCells.into(),
            "review" => Action::Review.into(),
            "new" => MenuCommand::Discarding(Action::Start),
            _ => Action::Take(word.parse().ok()?).into(),
        })
    }

    fn position_text(&self) -> String {
        self.game.board().draw().numbers(true).to_string()
    }

    fn question(&self) -> String {
        let board = self.game.board();
        match self.settings.computer {
            _ if board.is_finished() => "Play again? (yes or no)".to_owned(),
            Some(_) => "Which cell?".to_owned(),
            None => sentence(format_args!("{} to move", board.to_move())) + " Which cell?",
        }
    }
}
