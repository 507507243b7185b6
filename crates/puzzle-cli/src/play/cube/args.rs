//! `puzzles cube play`.

use clap::Args;
use puzzle_core::cube::{Scheme, Size};

use super::state::CubeScreen;
use crate::choices::cube_sizes;
use crate::exit_status::ExitStatus;
use crate::output;
use crate::play::launch::LaunchArgs;
use crate::play::terminal;

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// 3 for the Rubik's Cube, 2 for the Pocket Cube
    #[arg(long, value_name = "N", value_parser = cube_sizes(), default_value = "3", conflicts_with = "restore")]
    size: Size,
    /// The top and front colours, as in white-red, or six letters for the faces U R F D L B
    #[arg(long, value_name = "COLOURS", default_value = "white-green", conflicts_with = "restore")]
    scheme: Scheme,
    #[command(flatten)]
    launch: LaunchArgs,
}

impl PlayArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        if !terminal::is_present() {
            return output::usage_error(
                "the cube game needs a terminal; `puzzles cube solve`, `apply` and `show` need none",
            );
        }
        self.launch.play_on_terminal(CubeScreen::new(self.size, self.scheme, self.launch.rng()))
    }
}
