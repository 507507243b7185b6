//! `puzzles twisty scramble`.

use clap::Args;
use puzzle_core::twisty::{ScrambleOptions, ToJson};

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
                let fields = self.json.then(|| output::json_value(&scramble.to_json()));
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
