//! Alternates heuristic search, which finds solutions quickly, with complete search, which proves
//! that none is shorter.

use super::limits::{ALWAYS_SHORTEST, MAX_DEPTH};
use super::optimal;
use super::shared_search::{SharedSearch, WorkResult};
use super::two_phase::TwoPhaseSearch;
use crate::model::Cubies;
use crate::solvers::tables::metric_tables::MetricTables;

/// Before each depth of a proof, heuristic search gets this many times the nodes of the previous
/// depth. That is small beside the next depth, which is skipped if a solution of its length turns
/// up.
const HEURISTIC_SHARE: u64 = 3;

/// Enough for some solution to turn up, so that there is one to give if the proof is cut short.
const MIN_HEURISTIC_NODES: u64 = 100_000;

pub(super) fn find_and_prove(
    shared: &SharedSearch<'_>,
    tables: &MetricTables<'_>,
    cubies: &Cubies,
) -> WorkResult {
    let two_phase = TwoPhaseSearch::new(shared, tables, cubies);
    two_phase.find_all(ALWAYS_SHORTEST)?;
    shared.mark_complete_to(ALWAYS_SHORTEST);

    let mut last_proof = 0;
    for depth in ALWAYS_SHORTEST + 1..=MAX_DEPTH {
        let is_settled = || shared.is_satisfied() || shared.limit() < depth as i32;
        if is_settled() {
            return Ok(());
        }
        two_phase.improve(if shared.request.constraints.optimal {
            MIN_HEURISTIC_NODES.max(last_proof * HEURISTIC_SHARE)
        } else {
            u64::MAX
        })?;
        if is_settled() {
            return Ok(());
        }
        shared.report();
        shared.check()?;
        let start = shared.meter.spent();
        match &tables.optimal {
            Some(table) => optimal::find_all(shared, table, cubies, depth)?,
            None => two_phase.find_all(depth)?,
        }
        shared.mark_complete_to(depth);
        last_proof = shared.meter.spent() - start;
    }
    Ok(())
}
