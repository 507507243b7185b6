//! `puzzles cube check`.

use clap::Args;
use puzzle_core::Threads;

use super::format_state::{indices_json, state_json};
use super::input_args::CubeInputArgs;
use crate::exit_status::ExitStatus;
use crate::input_args::InputArgs;
use crate::output::Answer;

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// Stickers or a scramble; ? is a sticker that is not known
    cube: Vec<String>,
    #[command(flatten)]
    cube_input: CubeInputArgs,
    #[command(flatten)]
    inputs: InputArgs,
}

impl CheckArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        self.cube_input.answer(&self.inputs, &self.cube, Threads::ONE, |parsed| {
            let state = if parsed.cube().is_solved() { "is solved" } else { "can be solved" };
            let mut json = state_json(parsed.cube());
            json["valid"] = true.into();
            json["filled"] = indices_json(parsed.filled);
            let text = format!("ok: this {} {state}", parsed.cube().size());
            Ok(parsed.annotate(Answer::new(text, json)))
        })
    }
}
