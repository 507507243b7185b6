//! The Rubik's Cube and the Pocket Cube, after Calvin Culver's program of 1990.

mod camera;
mod draw;
mod menus;
mod net;
mod replay;
mod setup;
mod solid;
mod solving;
mod table;
#[cfg(test)]
mod tests;
mod views;

use clap::Args;
use puzzle_core::cube::{Scheme, Size, Turn};

use super::{Start, terminal};
use crate::choices::cube_sizes;
use crate::exit_status::ExitStatus;
use crate::output;
use replay::{Cue, Replay};
use setup::Edit;
use solving::Way;
pub(super) use table::Table;
pub(super) use views::Scene;

#[derive(Debug, Args)]
pub(crate) struct Play {
    /// 3 for the Rubik's Cube, 2 for the Pocket Cube
    #[arg(long, value_name = "N", value_parser = cube_sizes(), default_value = "3", conflicts_with = "restore")]
    size: Size,
    /// The top and front colours, as in white-red, or six letters for the faces U R F D L B
    #[arg(long, value_name = "COLOURS", default_value = "white-green", conflicts_with = "restore")]
    scheme: Scheme,
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub(crate) fn run(&self) -> ExitStatus {
        if !terminal::is_present() {
            return output::usage_error(
                "the cube game needs a terminal; `puzzles cube solve`, `apply` and `show` need none",
            );
        }
        self.start.play_on_screen(Table::new(self.size, self.scheme, self.start.rng()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Back,
    Play,
    Turn(Turn),
    Hint,
    Scramble,
    Reset,
    Resize(Size),
    Write,
    Choose,
    Solve(Way),
    Hurry,
    Cue(Cue),
    SetUp,
    Edit(Edit),
    Finish,
}

enum Mode {
    Top,
    Playing,
    Choosing,
    Searching,
    Replaying(Replay),
    Editing,
}
