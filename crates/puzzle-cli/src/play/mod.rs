//! The three games in the terminal.

mod bridgit;
mod cube;
mod job;
mod lobby;
mod paint;
mod reverse;
mod shell;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;

use clap::Args;
use puzzle_core::{Rng, system};

use crate::exit_status::ExitStatus;
use crate::output::{self, Failure, Origin};
pub(crate) use bridgit::Play as Bridgit;
pub(crate) use cube::Play as Cube;
pub(crate) use reverse::Play as Reverse;
use shell::{Puzzle, Shell, Spoken};
use terminal::Terminal;

/// The arguments that every game takes.
#[derive(Debug, Args)]
struct Start {
    /// Go on with a saved game; .SAV is added to a name with no extension
    #[arg(long, value_name = "FILE")]
    restore: Option<PathBuf>,
    /// Make all that is left to chance repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Start {
    fn rng(&self) -> Rng {
        system::rng(self.seed)
    }

    fn open<P: Puzzle>(
        &self,
        puzzle: P,
        play: impl FnOnce(&mut Shell<P>) -> ExitStatus,
    ) -> ExitStatus {
        let mut shell = Shell::new(puzzle);
        match self.restore.as_ref().map_or(Ok(()), |path| shell.resume(path)) {
            Ok(()) => play(&mut shell),
            Err(reason) => fail(reason),
        }
    }

    fn play_on_screen(&self, puzzle: impl Puzzle) -> ExitStatus {
        self.open(puzzle, |shell| with_terminal(|terminal| terminal.show(shell)))
    }

    /// On the screen if there is one, and otherwise line by line.
    fn play(&self, puzzle: impl Spoken) -> ExitStatus {
        if terminal::is_present() {
            return self.play_on_screen(puzzle);
        }
        self.open(puzzle, |shell| {
            shell.converse();
            ExitStatus::Success
        })
    }
}

/// Runs the menu of games, if there is a terminal to show it.
pub(crate) fn menu() -> Option<ExitStatus> {
    terminal::is_present().then(|| with_terminal(lobby::run))
}

fn with_terminal(show: impl FnOnce(&mut Terminal) -> io::Result<()>) -> ExitStatus {
    match Terminal::take().and_then(|mut terminal| show(&mut terminal)) {
        Ok(()) => ExitStatus::Success,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => ExitStatus::Interrupted,
        Err(error) => fail(format!("the screen cannot be shown: {error}")),
    }
}

fn fail(message: String) -> ExitStatus {
    output::result(Origin::argument(""), Err(Failure::new("play", message)), false)
}
