//! Runs one search from start to end: picks when to stop, searches, and falls back if need be.

use puzzle_base::{Budget, Halt};

use super::fallback;
use super::find_and_prove::find_and_prove;
use super::limits::{DEFAULT_NODES, default_length};
use super::request::Request;
use super::shared_search::{EarlyExit, SharedSearch, StopRule};
use super::solution::Solution;
use crate::model::Cubies;
use crate::solvers::common::Failure;
use crate::solvers::tables::metric_tables::MetricTables;

/// Fills `slots`, and counts the solutions in them.
pub(super) fn fill_slots(
    request: &Request,
    tables: &MetricTables<'_>,
    cubies: &Cubies,
    budget: Budget<'_>,
    slots: &mut [Solution],
) -> Result<usize, Failure> {
    let (stop_rule, budget) = match request.constraints.max_length {
        _ if request.constraints.optimal => (StopRule::AllWithin(0), budget),
        Some(length) => (StopRule::AllWithin(length), budget.or_nodes(DEFAULT_NODES)),
        None if budget.is_limited() => (StopRule::AllWithin(0), budget),
        None => {
            let length = default_length(request.constraints.metric, request.constraints.without);
            (StopRule::BestWithin(length), budget.or_nodes(DEFAULT_NODES))
        }
    };
    let shared = SharedSearch::new(request, stop_rule, budget, slots);
    let mut end = find_and_prove(&shared, tables, cubies);
    if end == Err(EarlyExit::Halt(Halt::OutOfBudget)) && shared.needs_any_solution() {
        match fallback::solve(cubies, request.constraints, budget) {
            Some(sequence) => shared.offer(&sequence),
            None => end = Err(EarlyExit::Halt(Halt::Stopped)),
        }
    }
    shared.finish(end)
}
