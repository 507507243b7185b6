//! Alternates heuristic search, which finds solutions quickly, with complete search, which proves
//! that none is shorter.

use super::lengths::Lengths;
use super::limits::{ALWAYS_SHORTEST, MAX_DEPTH};
use super::optimal;
use super::shared_search::{SharedSearch, WorkResult};
use super::two_phase::TwoPhaseSearch;
use crate::model::{Cubies, Metric};
use crate::solvers::tables::metric_tables::MetricTables;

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
    // With its table and no limit, a proof soon settles a near cube, even one in a subgroup, where
    // two-phase search prunes little.
    let proves_first = is_optimal && tables.optimal.is_some() && !budget.is_limited();
    let (bound, deepest) = match &tables.optimal {
        Some(table) => (optimal::lower_bound(table, cubies), optimal::MAX_LENGTH),
        None => (0, MAX_DEPTH),
    };
    let mut depth = lengths.at_least(bound);
    if !proves_first {
        shared.mark_complete_below(depth);
        two_phase.find_all(ALWAYS_SHORTEST)?;
        depth = lengths.at_least(depth.max(ALWAYS_SHORTEST + 1));
    }
    let mut last_proof = 0;
    loop {
        shared.mark_complete_below(depth);
        if shared.is_settled() || depth > deepest {
            return Ok(());
        }
        if !is_optimal {
            two_phase.improve(u64::MAX)?;
        } else if !proves_first || last_proof >= SHALLOW_PROOF_NODES {
            two_phase.improve(MIN_HEURISTIC_NODES.max(heuristic_nodes(tables, last_proof)))?;
        }
        if shared.is_settled() {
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

/// What heuristic search gets after a depth of a proof that took `nodes`. If it finds a solution of
/// the next length, that depth is skipped.
fn heuristic_nodes(tables: &MetricTables<'_>, nodes: u64) -> u64 {
    match (&tables.optimal, tables.metric) {
        (None, _) => 3 * nodes,
        // Two quarter turns deeper there are so many solutions that the proof soon meets one.
        (Some(_), Metric::Qtm) => nodes / 16,
        (Some(_), _) => nodes,
    }
}
