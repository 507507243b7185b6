//! What the portable calls need, with no heap: a failure is its status alone.

use puzzle_core::cube::AnyCube;
use puzzle_core::cube::search::{Search, Solution};
use puzzle_core::{Budget, Diagnostic};

use crate::portable::calls::{Limits, Stop};
use crate::portable::status::Status;

pub(crate) struct Failure(Status);

impl<E: Diagnostic> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(Status::of_kind(error.kind()))
    }
}

/// Runs the body of an exported function. A panic does not unwind here: it aborts.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    body().map_or_else(|Failure(status)| status, |()| Status::Ok)
}

pub(crate) fn solve(cube: AnyCube, limits: Limits) -> Result<Solution, Failure> {
    let AnyCube::Rubik(cube) = cube else { return Err(Failure(Status::NeedsHeap)) };
    let search = limits.max_length.map_or(Search::new(), |length| Search::new().max_length(length));
    let is_stopped = || limits.stop.is_some_and(Stop::is_wanted);
    let budget = Budget::new().stop_when(&is_stopped);
    Ok(search.solve(&cube, limits.nodes.map_or(budget, |nodes| budget.nodes(nodes)))?)
}
