//! How the firmware reports failures and solves a cube, with no heap.

use core::fmt::Display;

use puzzle_core::cube::AnyCube;
use puzzle_core::cube::search::Search;
use puzzle_core::{Budget, Diagnostic};
use puzzle_ffi_base::library::Library;
use puzzle_ffi_base::limits::{Limits, Stop};
use puzzle_ffi_base::status::Status;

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

    fn solve(cube: AnyCube, limits: Limits) -> Result<impl Display, Failure> {
        let AnyCube::Rubik(cube) = cube else { return Err(Failure(Status::NeedsHeap)) };
        let search =
            limits.max_length.map_or(Search::new(), |length| Search::new().max_length(length));
        let is_stopped = || limits.stop.is_some_and(Stop::is_wanted);
        let budget = Budget::new().stop_when(&is_stopped);
        Ok(search.solve(&cube, limits.nodes.map_or(budget, |nodes| budget.nodes(nodes)))?)
    }
}
