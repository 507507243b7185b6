//! Making and undoing moves, and the computer's replies, hints and reviews.

use puzzle_core::Rng;
use puzzle_core::bridgit::Player;

use super::action::Action;
use super::review::Review;
use super::settings;
use super::state::{BridgitScreen, JobResult, Mode};
use crate::play::background_job::BackgroundJob;
use crate::play::session::{Prompts, sentence};

impl BridgitScreen {
    pub(super) fn is_computers_turn(&self) -> bool {
        self.settings.is_computers_turn(&self.game)
    }

    /// Drops the job, hint and review that belong to the previous position.
    pub(super) fn clear_analysis(&mut self) {
        (self.job, self.hint, self.winning, self.mode) = (None, None, None, Mode::Playing);
    }

    pub(super) fn take(&mut self, cell: usize, prompts: &mut Prompts<Action>) {
        prompts.mark_stale();
        if self.play(cell, prompts) {
            self.cursor = cell;
        }
    }

    fn play(&mut self, cell: usize, prompts: &mut Prompts<Action>) -> bool {
        let name = self.settings.name(self.game.board().to_move());
        if let Err(error) = self.game.play(cell) {
            self.typed_ahead.clear();
            prompts.error(sentence(error));
            return false;
        }
        (self.job, self.hint, self.winning) = (None, None, None);
        prompts.info(sentence(format_args!("{name} took {cell}")));
        self.announce_winner(prompts);
        true
    }

    /// Says who has won, if anybody has.
    pub(super) fn announce_winner(&mut self, prompts: &mut Prompts<Action>) {
        let Some(winner) = self.game.board().winner() else { return };
        let (name, direction) = (self.settings.name(winner), settings::bridge_direction(winner));
        self.typed_ahead.clear();
        self.typed.take();
        match self.settings.computer {
            Some(_) if winner == self.settings.side => {
                prompts.success(format_args!("You win! Your bridge runs {direction}."));
            }
            Some(_) => {
                prompts.advice(sentence(format_args!("{name} wins, with a bridge {direction}")));
            }
            None => {
                prompts.success(sentence(format_args!("{name} wins, with a bridge {direction}")));
            }
        }
    }

    /// Starts the computer's move, unless a job is running.
    pub(super) fn ask_for_reply(&mut self) {
        if let Some(player) = self.settings.computer.filter(|_| self.job.is_none()) {
            let (game, mut rng) = (self.game.clone(), Rng::from_seed(self.rng.next_u64()));
            let reply = move |_| JobResult::Reply(player.choose(&game, &mut rng).ok());
            self.job = Some(BackgroundJob::start(reply));
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let game = self.game.clone();
        self.job = Some(BackgroundJob::start(move |_| JobResult::Hint {
            cell: game.best_move(),
            wins: game.forced_winner() == game.board().to_move(),
        }));
    }

    pub(super) fn ask_for_review(&mut self) {
        let game = self.game.clone();
        self.job = Some(BackgroundJob::start(move |control| {
            JobResult::Review(control.run(|budget| game.review_within(budget)))
        }));
    }

    /// Acts on the result of the background job, if it has ended.
    pub(super) fn poll_job(&mut self, prompts: &mut Prompts<Action>) {
        match BackgroundJob::finish(&mut self.job) {
            Some(JobResult::Reply(Some(cell))) => _ = self.play(cell, prompts),
            Some(JobResult::Reply(None)) => {
                // Only a save that was made elsewhere can lead here.
                self.settings.computer = Some(Player::Perfect);
                prompts.info("Classic cannot play this position, so perfect takes over.");
            }
            Some(JobResult::Hint { cell: Some(cell), wins }) => {
                (self.hint, self.cursor) = (Some(cell), cell);
                let outlook = if wins {
                    "keeps the win"
                } else {
                    "is the best try, but no cell wins against best play"
                };
                prompts.advice(format_args!("Hint: cell {cell} {outlook}."));
            }
            Some(JobResult::Hint { cell: None, .. }) => self.announce_winner(prompts),
            Some(JobResult::Review(Ok(blunders))) => {
                let review = Review::open(blunders, &self.game, self.settings, prompts);
                self.mode = review.map_or(Mode::Playing, Mode::Reviewing);
            }
            Some(JobResult::Review(Err(error))) => prompts.error(sentence(error)),
            None => {}
        }
    }

    /// Takes back the player's last move, and the computer's after it.
    pub(super) fn undo_round(&mut self) -> Option<usize> {
        let cell = self.settings.undo_round(&mut self.game)?;
        self.typed_ahead.clear();
        self.clear_analysis();
        self.cursor = cell;
        Some(cell)
    }

    pub(super) fn redo_round(&mut self) -> Option<usize> {
        let cell = self.settings.redo_round(&mut self.game)?;
        self.clear_analysis();
        self.cursor = cell;
        Some(cell)
    }
}
