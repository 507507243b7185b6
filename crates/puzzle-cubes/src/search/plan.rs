//! The order of work in a search: finding solutions quickly, and proving that none is shorter.

use puzzle_base::{Budget, Halt};

use super::hunt::{End, Flow, Hunt, Target};
use super::two_phase::{self, TwoPhase};
use super::{
    ALWAYS_SHORTEST, DEFAULT_NODES, Search, Solution, Tables, default_length, fallback, optimal,
};
use crate::algebra::Cubies;
use crate::common::Failure;

/// Before each depth of a proof, finding gets this many times the nodes of the depth before. That
/// is a small part of the depth to come, which a find of that very length makes needless.
const FINDING_SHARE: u64 = 3;

/// Enough for some solution to turn up, so that there is one to give if the proof is cut short.
const FIRST_FINDING: u64 = 100_000;

/// Fills `slots`, and counts the solutions in them.
pub(super) fn run(
    search: &Search<'_>,
    tables: &Tables<'_>,
    cubies: &Cubies,
    budget: Budget<'_>,
    slots: &mut [Solution],
) -> Result<usize, Failure> {
    let (target, budget) = match search.constraints.max_length {
        _ if search.constraints.optimal => (Target::All(0), budget),
        Some(length) => (Target::All(length), budget.or_nodes(DEFAULT_NODES)),
        None if budget.is_limited() => (Target::All(0), budget),
        None => {
            let length = default_length(search.constraints.metric, search.constraints.without);
            (Target::Default(length), budget.or_nodes(DEFAULT_NODES))
        }
    };
    let hunt = Hunt::new(search, target, budget, slots);
    let mut end = find_and_prove(&hunt, tables, cubies);
    if end == Err(End::Halt(Halt::OutOfBudget)) && hunt.owes_an_answer() {
        match fallback::solve(cubies, search.constraints.without, budget) {
            Some(sequence) => hunt.offer(&sequence),
            None => end = Err(End::Halt(Halt::Stopped)),
        }
    }
    let lower_bound = hunt.lower_bound();
    match (hunt.finish(end.is_err()), search.constraints.max_length) {
        (0, Some(max_length)) if lower_bound > max_length => {
            Err(Failure::NoSolution { max_length })
        }
        (0, _) => {
            let halt = if let Err(End::Halt(halt)) = end { halt } else { Halt::OutOfBudget };
            Err(Failure::Halted { halt, lower_bound })
        }
        (count, _) => Ok(count),
    }
}

fn find_and_prove(hunt: &Hunt<'_>, tables: &Tables<'_>, cubies: &Cubies) -> Flow {
    let two_phase = TwoPhase::new(hunt, tables, cubies);
    two_phase.exhaust(ALWAYS_SHORTEST)?;
    hunt.exhausted(ALWAYS_SHORTEST);

    let mut last_proof = 0;
    for depth in ALWAYS_SHORTEST + 1..=two_phase::MOST_STEPS {
        let is_settled = || hunt.is_content() || hunt.limit() < depth as i32;
        if is_settled() {
            return Ok(());
        }
        two_phase.find(if hunt.search.constraints.optimal {
            FIRST_FINDING.max(last_proof * FINDING_SHARE)
        } else {
            u64::MAX
        })?;
        if is_settled() {
            return Ok(());
        }
        hunt.report();
        hunt.check()?;
        let start = hunt.meter.spent();
        match &tables.optimal {
            Some(table) => optimal::exhaust(hunt, table, cubies, depth)?,
            None => two_phase.exhaust(depth)?,
        }
        hunt.exhausted(depth);
        last_proof = hunt.meter.spent() - start;
    }
    Ok(())
}
