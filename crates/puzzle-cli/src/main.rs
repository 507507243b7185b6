//! The `puzzles` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(puzzle_cli::run(std::env::args_os()))
}
