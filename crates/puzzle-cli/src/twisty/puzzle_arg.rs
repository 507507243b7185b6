//! The flag that says which puzzle is meant.

use std::path::PathBuf;

use clap::Args;
use puzzle_core::twisty::{self, SolveError, Solver};

use crate::exit_status::ExitStatus;
use crate::output::{self, Failure, Origin};

#[derive(Debug, Args)]
pub(super) struct PuzzleArg {
    /// pyraminx, skewb, or a definition file: the JSON of cubing.js, or the .tws of twsearch
    #[arg(long, value_name = "NAME|FILE")]
    puzzle: PathBuf,
}

impl PuzzleArg {
    /// The solver of the puzzle. If that fails, it has been reported.
    pub(super) fn solver(&self, as_json: bool) -> Result<Solver, ExitStatus> {
        twisty::load(&self.puzzle)
            .map(|puzzle| Solver::new(&puzzle))
            .map_err(|error| report(error, as_json))
    }
}

/// Reports a failure that belongs to no one input.
pub(super) fn report(failure: impl Into<Failure>, as_json: bool) -> ExitStatus {
    output::result(Origin::argument(""), Err(failure.into()), as_json)
}

/// Reports an error that may be one in the options.
pub(super) fn report_options(error: SolveError, as_json: bool) -> ExitStatus {
    match error {
        SolveError::BadCount(_) => output::usage_error(&error.to_string()),
        error => report(error, as_json),
    }
}
