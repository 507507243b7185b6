//! `puzzles reverse play`.

use clap::Args;
use puzzle_core::reverse::{DEFAULT_SIZE, Game, Stack};

use super::screen::ReverseScreen;
use crate::exit_status::ExitStatus;
use crate::output;
use crate::play::launch::LaunchArgs;

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// Start from these numbers instead of a random deal
    #[arg(conflicts_with_all = ["size", "restore"])]
    stack: Vec<String>,
    /// How many numbers to deal
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIZE, conflicts_with = "restore")]
    size: usize,
    #[command(flatten)]
    launch: LaunchArgs,
}

impl PlayArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        let mut rng = self.launch.rng();
        let dealt = if self.stack.is_empty() {
            Stack::random(self.size, &mut rng)
        } else {
            self.stack.join(" ").parse()
        };
        match dealt {
            Ok(dealt) => self.launch.play(ReverseScreen::new(Game::new(dealt), rng)),
            Err(error) => output::usage_error(&error.to_string()),
        }
    }
}
