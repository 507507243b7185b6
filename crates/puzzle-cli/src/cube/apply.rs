//! `puzzles cube apply`.

use clap::Args;
use puzzle_core::Threads;

use super::source::{AnyCube, Source};
use crate::answer::{Answer, Exit};
use crate::inputs::Inputs;
use crate::output::{self, Origin};

#[derive(Debug, Args)]
pub(crate) struct Apply {
    /// The moves, such as "R U R' U'", "[R, U]" or "(M2 U)4 x"
    moves: Vec<String>,
    /// Start from these stickers or this scramble, and not from the solved cube
    #[arg(long, value_name = "CUBE")]
    on: Option<String>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    inputs: Inputs,
}

impl Apply {
    pub(crate) fn run(&self) -> Exit {
        let start = match self.start() {
            Ok(start) => start,
            Err(exit) => return exit,
        };
        self.inputs.answer("the moves", &self.moves, Threads::ONE, |moves| {
            let cube = start.apply_text(moves)?;
            Ok(Answer::new(cube.stickers().to_string(), cube.json()))
        })
    }

    /// The cube to start from. If there is none, that has been reported.
    fn start(&self) -> Result<AnyCube, Exit> {
        let Some(text) = &self.on else {
            return Ok(AnyCube::solved(self.source.size.unwrap_or_default()));
        };
        let given = self.source.read(text).map_err(|mut failure| {
            failure.0.message.insert_str(0, "in --on: ");
            output::result(Origin::argument(text), Err(failure), self.inputs.json)
        })?;
        if let Some(note) = given.note().filter(|_| !self.inputs.json) {
            output::aside(&note);
        }
        Ok(given.cube)
    }
}
