//! How the firmware reports failures and solves a cube, with no heap.

use core::fmt::Display;

use puzzle_core::Diagnostic;
use puzzle_core::cube::AnyCube;
#[cfg(feature = "small")]
use puzzle_core::cube::{StickerError, Stickers};
use puzzle_ffi_base::library::Library;
use puzzle_ffi_base::limits::{Limits, Stop};
use puzzle_ffi_base::status::Status;

use crate::solver;

/// A failure is its status alone, since a message would need a heap.
pub(crate) struct Failure(Status);

impl<E: Diagnostic> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(Status::of_kind(error.kind()))
    }
}

pub(crate) struct Firmware;

impl Library for Firmware {
    type Failure = Failure;

    /// There is no panic to catch: it aborts.
    fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
        body().map_or_else(|Failure(status)| status, |()| Status::Ok)
    }

    /// The table that gives letters beyond ASCII their lower case would be a sixth of its flash.
    #[cfg(feature = "small")]
    fn read_stickers(text: &str) -> Result<Stickers, StickerError> {
        Stickers::parse_with_ascii_case(text)
    }

    fn solve(cube: AnyCube, limits: Limits) -> Result<impl Display, Failure> {
        let AnyCube::Rubik(cube) = cube else { return Err(Failure(Status::NeedsHeap)) };
        let is_stopped = || limits.stop.is_some_and(Stop::is_wanted);
        Ok(solver::solve(cube, &limits, &is_stopped)?)
    }
}
