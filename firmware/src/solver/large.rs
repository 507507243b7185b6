//! The solver of the large build: the desktop's two-phase search, on one thread.

use puzzle_core::Budget;
use puzzle_core::cube::Cube;
use puzzle_core::cube::search::{Search, Solution, SolveError};
use puzzle_ffi_base::limits::Limits;

#[cfg(not(target_has_atomic = "ptr"))]
compile_error!(
    "this processor has no atomic compare-and-swap: pass `--features medium` or `small`"
);

pub(crate) fn solve(
    cube: Cube,
    limits: &Limits,
    is_stopped: &(dyn Fn() -> bool + Sync),
) -> Result<Solution, SolveError> {
    let search = limits.max_length.map_or(Search::new(), |length| Search::new().max_length(length));
    let search = limits.without.map_or(search, |face| search.without(face));
    let budget = Budget::new().stop_when(is_stopped);
    search.solve(&cube, limits.nodes.map_or(budget, |nodes| budget.nodes(nodes)))
}
