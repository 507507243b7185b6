//! Alternates heuristic search, which finds solutions quickly, with complete search, which proves
//! that none is shorter.

use super::lengths::Lengths;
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

/// After a depth of fewer nodes, the next takes less time than heuristic search would.
const SHALLOW_PROOF_NODES: u64 = 10_000;

pub(super) fn find_and_prove(
    shared: &SharedSearch<'_>,
    tables: &MetricTables<'_>,
    cubies: &Cubies,
) -> WorkResult {
    let (budget, is_optimal) = (shared.meter.budget(), shared.request.constraints.optimal);
    let lengths = Lengths::new(tables.metric, cubies);
    let two_phase = TwoPhaseSearch::new(shared, tables, cubies);
    two_phase.find_all(ALWAYS_SHORTEST)?;
    let (bound, deepest) = match &tables.optimal {
        Some(table) => (optimal::lower_bound(table, cubies), optimal::MAX_LENGTH),
        None => (0, MAX_DEPTH),
    };
    let mut depth = lengths.at_least(bound.max(ALWAYS_SHORTEST + 1));
    let mut last_proof = 0;
    loop {
        shared.mark_complete_to(depth - 1);
        let is_settled = || shared.is_satisfied() || shared.limit() < depth as i32;
        if is_settled() || depth > deepest {
            return Ok(());
        }
        if !is_optimal {
            two_phase.improve(u64::MAX)?;
        } else if tables.optimal.is_none()
            || budget.is_limited()
            || last_proof >= SHALLOW_PROOF_NODES
        {
            two_phase.improve(MIN_HEURISTIC_NODES.max(last_proof * HEURISTIC_SHARE))?;
        }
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
        last_proof = shared.meter.spent() - start;
        depth = lengths.at_least(depth + 1);
    }
}
