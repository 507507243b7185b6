//! `puzzles twisty`.

mod count;
mod puzzle_arg;
mod scramble;
mod solve;

use clap::Subcommand;

use crate::exit_status::ExitStatus;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Solve a state, or a file of them
    Solve(Box<solve::SolveArgs>),
    /// Draw scrambles, each of a uniformly random state
    Scramble(scramble::ScrambleArgs),
    /// Count the states at each distance from solved
    Count(count::CountArgs),
}

impl Command {
    pub(crate) fn run(self) -> ExitStatus {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Scramble(scramble) => scramble.run(),
            Self::Count(count) => count.run(),
        }
        .unwrap_or_else(|exit| exit)
    }
}
