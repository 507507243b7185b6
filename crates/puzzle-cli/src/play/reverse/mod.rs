//! REVERSE: sort a list by reversing it from the left.

mod bars;
mod round;
mod scores;

use clap::Args;
use puzzle_core::reverse::{DEFAULT_SIZE, Game, Stack};

use super::Start;
use crate::exit_status::ExitStatus;
use crate::output;
pub(super) use bars::Bars;
pub(super) use round::Round;

#[derive(Debug, Args)]
pub(crate) struct Play {
    /// Start from these numbers instead of a random deal
    #[arg(conflicts_with_all = ["size", "restore"])]
    stack: Vec<String>,
    /// How many numbers to deal
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIZE, conflicts_with = "restore")]
    size: usize,
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub(crate) fn run(&self) -> ExitStatus {
        let mut rng = self.start.rng();
        let dealt = if self.stack.is_empty() {
            Stack::random(self.size, &mut rng)
        } else {
            self.stack.join(" ").parse()
        };
        match dealt {
            Ok(dealt) => self.start.play(Round::new(Game::new(dealt), rng)),
            Err(error) => output::usage_error(&error.to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Type(Option<char>),
    Point(usize),
    Shift(isize),
    /// Reverses as many as are typed or pointed at.
    Enter,
    Flip(usize),
    Hint,
    AskSize,
    Deal(usize),
    Retry,
}
