//! `puzzles cube`.

mod apply;
mod check;
mod guess;
mod show;
mod source;

use clap::Subcommand;

use crate::answer::Exit;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Say whether a cube can be solved, and if not, what is wrong and how to mend it
    Check(check::Check),
    /// Draw a cube as a net, or as an SVG picture
    Show(show::Show),
    /// Make moves on a cube, and print its stickers
    Apply(apply::Apply),
}

impl Command {
    pub(crate) fn run(self) -> Exit {
        match self {
            Self::Check(check) => check.run(),
            Self::Show(show) => show.run(),
            Self::Apply(apply) => apply.run(),
        }
    }
}
