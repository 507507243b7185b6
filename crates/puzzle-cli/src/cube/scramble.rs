//! `puzzles cube scramble`.

use clap::Args;
use puzzle_core::cube::{Scrambler, SolveError};
use serde_json::json;

use crate::exit_status::ExitStatus;
use crate::option_flags::OptionFlags;
use crate::output::{self, Answer, Origin};

#[derive(Debug, Args)]
pub(crate) struct ScrambleArgs {
    /// How many to draw
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    scrambler: OptionFlags<Scrambler>,
    /// Print one JSON object for each scramble
    #[arg(long)]
    json: bool,
}

impl ScrambleArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        let mut origin = Origin::argument("");
        let drawn = self.scrambler.options().each(self.count, |scramble| {
            let fields = json!({ "scramble": scramble.to_string(), "stickers": scramble.cube().to_string() });
            output::result(origin, Ok(Answer::new(scramble.to_string(), fields)), self.json);
            origin.line += 1;
        });
        match drawn {
            Ok(()) => ExitStatus::Success,
            Err(SolveError::Conflict(reason)) => output::usage_error(reason),
            Err(error) => output::result(origin, Err(error.into()), self.json),
        }
    }
}
