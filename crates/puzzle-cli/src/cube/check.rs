//! `puzzles cube check`.

use clap::Args;
use puzzle_core::Threads;

use super::source::{self, Source, indices};
use crate::answer::{Answer, Exit};
use crate::inputs::Inputs;

#[derive(Debug, Args)]
pub(crate) struct Check {
    /// Stickers or a scramble; ? is a sticker that is not known
    cube: Vec<String>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    inputs: Inputs,
}

impl Check {
    pub(crate) fn run(&self) -> Exit {
        self.source.answer(&self.inputs, &self.cube, Threads::ONE, |given| {
            let state = if given.cube().is_solved() { "is solved" } else { "can be solved" };
            let mut json = source::state_json(given.cube());
            json["valid"] = true.into();
            json["filled"] = indices(given.filled);
            let text = format!("ok: this {} {state}", given.cube().size());
            Ok(given.annotate(Answer::new(text, json)))
        })
    }
}
