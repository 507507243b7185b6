//! `puzzles bridgit`.

mod analyze;

use clap::Subcommand;

use crate::answer::Exit;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Say who wins a position with best play, and list every winning move
    #[command(after_help = analyze::EXAMPLES)]
    Analyze(analyze::Analyze),
}

impl Command {
    pub(crate) fn run(self) -> Exit {
        match self {
            Self::Analyze(analyze) => analyze.run(),
        }
    }
}
