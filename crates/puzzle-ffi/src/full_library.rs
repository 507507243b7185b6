//! How this library runs the calls of `puzzle-ffi-base`: with error messages and the full solver.

use std::fmt::Display;

use puzzle_core::cube::{self, AnyCube, Options};
use puzzle_ffi_base::library::Library;
use puzzle_ffi_base::limits::Limits;

use crate::Status;
use crate::failure::Failure;
use crate::guard::guard;

/// `libpuzzles`, as opposed to the firmware library.
pub(crate) struct FullLibrary;

impl Library for FullLibrary {
    type Failure = Failure;

    fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
        guard(body)
    }

    fn solve(cube: AnyCube, limits: Limits) -> Result<impl Display, Failure> {
        let mut options = Options::new();
        if let Some(length) = limits.max_length {
            options = options.max_length(length);
        }
        if let Some(nodes) = limits.nodes {
            options = options.nodes(nodes);
        }
        if let Some(face) = limits.without {
            options = options.without(face);
        }
        if let Some(stop) = limits.stop {
            options = options.stop_when(move || stop.is_wanted());
        }
        Ok(cube::solve(cube, &options)?)
    }
}
