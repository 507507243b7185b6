//! `puzzles bridgit`.

mod analyze;

use clap::Subcommand;

use crate::exit_status::ExitStatus;
use crate::play;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal, against the computer or a friend
    Play(play::BridgitArgs),
    /// Say who wins a position with best play, and list every winning move
    #[command(after_help = analyze::EXAMPLES)]
    Analyze(analyze::AnalyzeArgs),
}

impl Command {
    pub(crate) fn run(self) -> ExitStatus {
        match self {
            Self::Play(play) => play.run(),
            Self::Analyze(analyze) => analyze.run(),
        }
    }
}
