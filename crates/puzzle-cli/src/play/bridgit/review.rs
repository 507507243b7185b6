//! Steps through the mistakes of a game.

use puzzle_core::bridgit::matches::MatchSettings;
use puzzle_core::bridgit::{Blunder, Board, Game};

use super::action::Action;
use crate::play::session::{Prompts, sentence};

pub(super) struct Review {
    blunders: Vec<Blunder>,
    shown: usize,
    /// The position before the blunder that is shown.
    pub(super) board: Board,
}

impl Review {
    /// Opens at the last mistake, which is the one that decided the game.
    pub(super) fn open(
        blunders: Vec<Blunder>,
        game: &Game,
        settings: MatchSettings,
        prompts: &mut Prompts<Action>,
    ) -> Option<Self> {
        let Some(shown) = blunders.len().checked_sub(1) else {
            let winner = settings.name(game.forced_winner());
            prompts.advice(format_args!(
                "No move threw a win away: the game was won for {winner} from the start."
            ));
            return None;
        };
        let mut review = Self { blunders, shown, board: game.start().clone() };
        review.move_by(0, game, prompts);
        Some(review)
    }

    pub(super) fn blunder(&self) -> Blunder {
        self.blunders[self.shown]
    }

    pub(super) fn has_several(&self) -> bool {
        self.blunders.len() > 1
    }

    pub(super) fn move_by(&mut self, by: isize, game: &Game, prompts: &mut Prompts<Action>) {
        let count = self.blunders.len();
        self.shown = self.shown.saturating_add_signed(by).min(count - 1);
        self.board = game.start().clone();
        for &cell in &game.history().played()[..self.blunder().number() - 1] {
            self.board.play(cell).expect("the moves were played once already");
        }
        let remark = if self.shown + 1 == count { ", where the game was lost" } else { "" };
        prompts.info(format_args!("Mistake {} of {count}{remark}.", self.shown + 1));
        prompts.advice(sentence(self.blunder()));
    }
}
