//! The flags that every game takes, and starting a game with them.

use std::io;
use std::path::PathBuf;

use clap::Args;
use puzzle_core::{Rng, system};

use super::session::{GameScreen, LineGame, Session};
use super::terminal::{self, Terminal};
use crate::exit_status::ExitStatus;
use crate::output::{self, Failure, Origin};

#[derive(Debug, Args)]
pub(super) struct LaunchArgs {
    /// Go on with a saved game; .SAV is added to a name with no extension
    #[arg(long, value_name = "FILE")]
    restore: Option<PathBuf>,
    /// Make all that is left to chance repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl LaunchArgs {
    pub(super) fn rng(&self) -> Rng {
        system::rng(self.seed)
    }

    fn open<G: GameScreen>(
        &self,
        game: G,
        play: impl FnOnce(&mut Session<G>) -> ExitStatus,
    ) -> ExitStatus {
        let mut session = Session::new(game);
        match self.restore.as_ref().map_or(Ok(()), |path| session.resume(path)) {
            Ok(()) => play(&mut session),
            Err(reason) => fail(reason),
        }
    }

    pub(super) fn play_on_terminal(&self, game: impl GameScreen) -> ExitStatus {
        self.open(game, |session| with_terminal(|terminal| terminal.run(session)))
    }

    /// Plays on the whole terminal if there is one, and otherwise line by line.
    pub(super) fn play(&self, game: impl LineGame) -> ExitStatus {
        if terminal::is_present() {
            return self.play_on_terminal(game);
        }
        self.open(game, |session| {
            session.run_line_mode();
            ExitStatus::Success
        })
    }
}

pub(super) fn with_terminal(show: impl FnOnce(&mut Terminal) -> io::Result<()>) -> ExitStatus {
    match Terminal::open().and_then(|mut terminal| show(&mut terminal)) {
        Ok(()) => ExitStatus::Success,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => ExitStatus::Interrupted,
        Err(error) => fail(format!("the screen cannot be shown: {error}")),
    }
}

fn fail(message: String) -> ExitStatus {
    output::result(Origin::argument(""), Err(Failure::new("play", message)), false)
}
