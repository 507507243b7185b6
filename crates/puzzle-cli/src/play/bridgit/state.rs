use std::collections::VecDeque;

use puzzle_core::Rng;
use puzzle_core::bridgit::matches::MatchSettings;
use puzzle_core::bridgit::{Blunder, Game, ReviewError};

use super::action::Action;
use super::review::Review;
use crate::play::background_job::BackgroundJob;
use crate::play::session::NumberInput;

/// The result of the computer's background job.
pub(super) enum JobResult {
    Reply(Option<usize>),
    Hint { cell: Option<usize>, wins: bool },
    Review(Result<Vec<Blunder>, ReviewError>),
}

pub(super) enum Mode {
    Playing,
    EditingSettings(MatchSettings),
    Reviewing(Review),
}

pub(in crate::play) struct BridgitScreen {
    pub(super) game: Game,
    pub(super) settings: MatchSettings,
    pub(super) mode: Mode,
    pub(super) cursor: usize,
    pub(super) typed: NumberInput,
    /// What was asked for while the computer was thinking.
    pub(super) typed_ahead: VecDeque<Action>,
    pub(super) job: Option<BackgroundJob<JobResult>>,
    pub(super) hint: Option<usize>,
    /// The cells that win in this position, once they have been asked for.
    pub(super) winning: Option<Vec<usize>>,
    pub(super) shows_winning: bool,
    pub(super) shows_numbers: bool,
    /// The row and column of the grid at the top left of the view.
    pub(super) scroll: [usize; 2],
    pub(super) rng: Rng,
}

impl BridgitScreen {
    pub(in crate::play) fn new(settings: MatchSettings, rng: Rng) -> Self {
        Self {
            game: settings.game(),
            settings,
            mode: Mode::Playing,
            cursor: settings.size.cell_count().div_ceil(2),
            typed: NumberInput::default(),
            typed_ahead: VecDeque::new(),
            job: None,
            hint: None,
            winning: None,
            shows_winning: false,
            shows_numbers: false,
            scroll: [0; 2],
            rng,
        }
    }

    pub(super) fn begin(&mut self, settings: MatchSettings) {
        *self = Self { shows_numbers: self.shows_numbers, ..Self::new(settings, self.rng.clone()) };
    }
}
