//! The `puzzles` command, as a library so that the Python package can ship it too.

mod bridgit;
mod choices;
mod control;
mod cube;
mod exit_status;
mod input_args;
mod interrupt;
mod option_flags;
mod output;
mod play;
mod reverse;
mod tables;
mod text;
mod twisty;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use exit_status::ExitStatus;

/// Solve and play the Rubik's Cube, REVERSE (pancake sorting) and Bridg-It.
///
/// With no command, it opens the menu of games.
#[derive(Debug, Parser)]
#[command(name = "puzzles", bin_name = "puzzles", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// The Rubik's Cube and the Pocket Cube
    #[command(subcommand)]
    Cube(cube::Command),
    /// REVERSE: sort a list by reversing it from the left
    #[command(subcommand)]
    Reverse(reverse::Command),
    /// Bridg-It: build a bridge before your opponent does
    #[command(subcommand)]
    Bridgit(bridgit::Command),
    /// The Pyraminx, the Skewb, and any puzzle that a file defines
    #[command(subcommand)]
    Twisty(twisty::Command),
    /// The cube solvers' large tables, and their cache
    #[command(subcommand)]
    Tables(tables::Command),
    /// Print the script that lets a shell complete this command
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

/// Runs the command on `arguments`, the first of which is its own name, and gives its exit status.
///
/// After Ctrl-C it prints its best answer, and then the signal has the effect that it had before
/// the call. So on Unix the process dies of it, unless the caller has a handler: then the status
/// is 130. An ignored signal stays ignored.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let exit = match Cli::try_parse_from(arguments) {
        Ok(cli) => match cli.command {
            Some(Command::Cube(command)) => command.run(),
            Some(Command::Reverse(command)) => command.run(),
            Some(Command::Bridgit(command)) => command.run(),
            Some(Command::Twisty(command)) => command.run(),
            Some(Command::Tables(command)) => command.run(),
            Some(Command::Completions { shell }) => completions(shell),
            None => play::run_main_menu().unwrap_or_else(|| {
                output::line(Cli::command().render_help().ansi().to_string().trim_end());
                ExitStatus::Success
            }),
        },
        Err(error) => output::clap_message(&error),
    };
    interrupt::finish(exit)
}

fn completions(shell: Shell) -> ExitStatus {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "puzzles", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end());
    ExitStatus::Success
}
