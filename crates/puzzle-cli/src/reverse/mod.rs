//! `puzzles reverse`.

mod compare;
mod input_args;
mod solve;

use clap::Subcommand;

use crate::exit_status::ExitStatus;
use crate::play;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal
    Play(play::ReverseArgs),
    /// Print flips that sort a stack
    Solve(solve::SolveArgs),
    /// Show the strategies side by side, on one stack or on all stacks of a size
    Compare(compare::CompareArgs),
}

impl Command {
    pub(crate) fn run(self) -> ExitStatus {
        match self {
            Self::Play(play) => play.run(),
            Self::Solve(solve) => solve.run(),
            Self::Compare(compare) => compare.run(),
        }
    }
}
