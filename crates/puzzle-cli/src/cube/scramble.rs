//! `puzzles cube scramble`.

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::cube::goals::PieceSet;
use puzzle_core::cube::{Scrambler, Size, SolveError};
use serde_json::json;

use crate::choices::cube_sizes;
use crate::exit_status::ExitStatus;
use crate::output::{self, Answer, Origin};
use crate::search;

#[derive(Debug, Args)]
pub(crate) struct Scramble {
    /// How many to draw
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Draw the same ones every time, on every platform
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Put R' U' F at both ends, as for fewest-moves solving
    #[arg(long)]
    fmc: bool,
    /// Scramble only these pieces, such as "UF UR UB URF UBR ULB"
    #[arg(long, value_name = "PIECES")]
    pieces: Option<PieceSet>,
    /// 3 for the Rubik's Cube, 2 for the Pocket Cube
    #[arg(long, value_name = "N", value_parser = cube_sizes(), default_value_t)]
    size: Size,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
    /// Print one JSON object for each scramble
    #[arg(long)]
    json: bool,
}

impl Scramble {
    pub(crate) fn run(&self) -> ExitStatus {
        let mut scrambler =
            Scrambler::new().size(self.size).fmc(self.fmc).control(search::watched(self.threads));
        if let Some(seed) = self.seed {
            scrambler = scrambler.seed(seed);
        }
        if let Some(pieces) = self.pieces {
            scrambler = scrambler.pieces(pieces);
        }
        let mut origin = Origin::argument("");
        let drawn = scrambler.each(self.count, |scramble| {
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
