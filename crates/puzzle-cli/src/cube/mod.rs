//! `puzzles cube`.

mod algs;
mod apply;
mod check;
mod format_solution;
mod format_state;
mod input_args;
mod parsed_cube;
mod robot;
mod scan;
mod scramble;
mod show;
mod solve;
mod sticker_error;

use clap::Subcommand;

use crate::exit_status::ExitStatus;
use crate::play;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal, or set up a real cube and watch it solved
    Play(play::CubeArgs),
    /// Solve a cube, or a file of them
    Solve(Box<solve::SolveArgs>),
    /// Give a robot's quickest actions for some moves
    Plan(robot::PlanArgs),
    /// Print a robot as a file to edit
    Robot(robot::RobotArgs),
    /// Make a sheet of algorithms for every case of a set, such as PLL
    Algs(Box<algs::AlgsArgs>),
    /// Say whether a cube can be solved, and if not, what is wrong and how to mend it
    Check(check::CheckArgs),
    /// Find the likeliest cube for the colours that a camera read
    Scan(scan::ScanArgs),
    /// Draw a cube as a net, or as an SVG picture
    Show(show::ShowArgs),
    /// Make moves on a cube, and print its stickers
    Apply(apply::ApplyArgs),
    /// Draw WCA-style scrambles, each of a uniformly random state
    Scramble(scramble::ScrambleArgs),
}

impl Command {
    pub(crate) fn run(self) -> ExitStatus {
        match self {
            Self::Play(play) => play.run(),
            Self::Solve(solve) => solve.run(),
            Self::Plan(plan) => plan.run(),
            Self::Robot(robot) => robot.run(),
            Self::Algs(algs) => algs.run(),
            Self::Scramble(scramble) => scramble.run(),
            Self::Check(check) => check.run(),
            Self::Scan(scan) => scan.run(),
            Self::Show(show) => show.run(),
            Self::Apply(apply) => apply.run(),
        }
    }
}
