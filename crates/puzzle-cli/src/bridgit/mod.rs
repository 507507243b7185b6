//! `puzzles bridgit`.

use clap::Subcommand;

use crate::answer::Exit;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> Exit {
        match self {}
    }
}
