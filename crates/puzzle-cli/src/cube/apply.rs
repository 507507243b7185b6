//! `puzzles cube apply`.

use std::path::PathBuf;

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::cube::{AnyCube, sol};

use super::source::{self, Source};
use crate::answer::{Answer, Exit, Failure};
use crate::inputs::Inputs;
use crate::output::{self, Origin};

#[derive(Debug, Args)]
pub(crate) struct Apply {
    /// The moves, such as "R U R' U'", "[R, U]" or "(M2 U)4 x"
    moves: Vec<String>,
    /// Start from these stickers or this scramble, and not from the solved cube
    #[arg(long, value_name = "CUBE")]
    on: Option<String>,
    /// Make the moves of a solution in plain language, as `cube solve --sol` writes it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "file"])]
    sol: Option<PathBuf>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    inputs: Inputs,
}

impl Apply {
    pub(crate) fn run(&self) -> Exit {
        let on =
            self.on.as_ref().map(|text| self.source.read_option("--on", text, self.inputs.json));
        let start = match on.transpose() {
            Ok(on) => on.unwrap_or(AnyCube::solved(self.source.size.unwrap_or_default())),
            Err(exit) => return exit,
        };
        let answer = |cube: AnyCube| Answer::new(cube.to_string(), source::state_json(cube));
        if let Some(path) = &self.sol {
            let result = sol::load(path).map(|turns| answer(start.apply(turns)));
            return output::result(
                Origin::argument(""),
                result.map_err(Failure::from),
                self.inputs.json,
            );
        }
        self.inputs.answer("the moves", &self.moves, Threads::ONE, |moves| {
            Ok(answer(start.apply_text(moves)?))
        })
    }
}
