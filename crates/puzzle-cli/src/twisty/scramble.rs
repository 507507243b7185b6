//! `puzzles twisty scramble`.

use clap::Args;
use puzzle_core::twisty::{self, ScrambleOptions};
use serde_json::{Value, json};

use super::puzzle_arg::{PuzzleArg, report_options};
use crate::exit_status::ExitStatus;
use crate::option_flags::OptionFlags;
use crate::output::{self, Answer, Origin};

#[derive(Debug, Args)]
pub(crate) struct ScrambleArgs {
    #[command(flatten)]
    puzzle: PuzzleArg,
    /// How many to draw
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    options: OptionFlags<ScrambleOptions>,
    /// Print one JSON object for each scramble
    #[arg(long)]
    json: bool,
}

impl ScrambleArgs {
    pub(super) fn run(&self) -> Result<ExitStatus, ExitStatus> {
        let mut origin = Origin::argument("");
        let drawn = self.puzzle.solver(self.json)?.each_scramble(
            self.count,
            &self.options.options(),
            |scramble| {
                let fields = self.json.then(|| {
                    let state: Value = serde_json::from_str(&twisty::to_json(&scramble.state))
                        .expect("a pattern is JSON");
                    json!({ "scramble": scramble.to_string(), "state": state })
                });
                output::result(
                    origin,
                    Ok(Answer::new(scramble.to_string(), fields.into())),
                    self.json,
                );
                origin.line += 1;
            },
        );
        drawn.map(|()| ExitStatus::Success).map_err(|error| report_options(error, self.json))
    }
}
