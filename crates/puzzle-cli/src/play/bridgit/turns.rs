//! Whose turn it is: the player's moves, and the computer's on another thread.

use puzzle_core::Rng;
use puzzle_core::bridgit::{Blunder, Player, ReviewError};

use super::bout::Mode;
use super::review::Review;
use super::{Action, Bout, terms};
use crate::play::job::Job;
use crate::play::shell::{Desk, Puzzle, sentence};

/// What the other thread has worked out.
pub(super) enum Thought {
    Reply(Option<usize>),
    Hint { cell: Option<usize>, wins: bool },
    Review(Result<Vec<Blunder>, ReviewError>),
}

impl Bout {
    pub(super) fn is_computers_turn(&self) -> bool {
        let board = self.game.board();
        self.terms.computer.is_some() && board.to_move() != self.terms.side && !board.is_finished()
    }

    /// Drops all that was about the position before.
    pub(super) fn forget(&mut self) {
        (self.thinking, self.hint, self.winning, self.mode) = (None, None, None, Mode::Playing);
    }

    pub(super) fn take(&mut self, cell: usize, desk: &mut Desk<Action>) {
        desk.turn_page();
        if self.play(cell, desk) {
            self.cursor = cell;
        }
    }

    fn play(&mut self, cell: usize, desk: &mut Desk<Action>) -> bool {
        let name = self.terms.name(self.game.board().to_move());
        if let Err(error) = self.game.play(cell) {
            self.typed_ahead.clear();
            desk.refuse(sentence(error));
            return false;
        }
        (self.thinking, self.hint, self.winning) = (None, None, None);
        desk.say(sentence(format_args!("{name} took {cell}")));
        self.announce(desk);
        true
    }

    /// Says who has won, if anybody has.
    pub(super) fn announce(&mut self, desk: &mut Desk<Action>) {
        let Some(winner) = self.game.board().winner() else { return };
        let (name, goal) = (self.terms.name(winner), terms::goal(winner));
        self.typed_ahead.clear();
        self.typed.take();
        match self.terms.computer {
            Some(_) if winner == self.terms.side => {
                desk.cheer(format_args!("You win! Your bridge runs {goal}."));
            }
            Some(_) => desk.advise(sentence(format_args!("{name} wins, with a bridge {goal}"))),
            None => desk.cheer(sentence(format_args!("{name} wins, with a bridge {goal}"))),
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let game = self.game.clone();
        self.thinking = Some(Job::start(move |_| Thought::Hint {
            cell: game.best_move(),
            wins: game.forced_winner() == game.board().to_move(),
        }));
    }

    pub(super) fn ask_for_review(&mut self) {
        let game = self.game.clone();
        self.thinking = Some(Job::start(move |control| {
            Thought::Review(control.run(|budget| game.review_within(budget)))
        }));
    }

    pub(super) fn think(&mut self, desk: &mut Desk<Action>) {
        match Job::finish(&mut self.thinking) {
            Some(Thought::Reply(Some(cell))) => _ = self.play(cell, desk),
            Some(Thought::Reply(None)) => {
                // Only a save that was made elsewhere can lead here.
                self.terms.computer = Some(Player::Perfect);
                desk.say("Classic cannot play this position, so perfect takes over.");
            }
            Some(Thought::Hint { cell: Some(cell), wins }) => {
                (self.hint, self.cursor) = (Some(cell), cell);
                let outlook = if wins {
                    "keeps the win"
                } else {
                    "is the best try, but no cell wins against best play"
                };
                desk.advise(format_args!("Hint: cell {cell} {outlook}."));
            }
            Some(Thought::Hint { cell: None, .. }) => self.announce(desk),
            Some(Thought::Review(Ok(blunders))) => {
                let review = Review::open(blunders, &self.game, self.terms, desk);
                self.mode = review.map_or(Mode::Playing, Mode::Reviewing);
            }
            Some(Thought::Review(Err(error))) => desk.refuse(sentence(error)),
            None => {}
        }
        if let Some(player) = self.terms.computer.filter(|_| self.is_computers_turn()) {
            if self.thinking.is_none() {
                let (game, mut rng) = (self.game.clone(), Rng::from_seed(self.rng.next_u64()));
                let reply = move |_| Thought::Reply(player.choose(&game, &mut rng).ok());
                self.thinking = Some(Job::start(reply));
            }
        } else if let Some(action) = self.typed_ahead.pop_front() {
            // A number that is half typed belongs to a later move.
            let typed = std::mem::take(&mut self.typed);
            self.act(action, desk);
            self.typed = typed;
        }
    }

    /// Takes back the player's last move, and the computer's after it.
    pub(super) fn step_back(&mut self) -> Option<usize> {
        if !self.has_own_moves() {
            return None;
        }
        self.typed_ahead.clear();
        self.forget();
        let mut cell = self.game.undo()?;
        while self.is_computers_turn() {
            cell = self.game.undo()?;
        }
        self.cursor = cell;
        Some(cell)
    }

    pub(super) fn step_forward(&mut self) -> Option<usize> {
        let cell = self.game.redo()?;
        self.forget();
        if self.is_computers_turn() {
            self.game.redo();
        }
        self.cursor = cell;
        Some(cell)
    }

    pub(super) fn has_own_moves(&self) -> bool {
        let computer_opened =
            self.terms.computer.is_some() && self.terms.starter() != self.terms.side;
        self.game.history().played().len() > usize::from(computer_opened)
    }
}
