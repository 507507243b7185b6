//! Two-phase search through a subgroup that is chosen from the moves alone.
//!
//! Phase 1 takes each piece to where the subgroup's moves can solve it, and phase 2 solves with those
//! moves. More and more solutions of phase 1 are tried, each for a shorter total.

use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use super::best_solutions::BestSolutions;
use super::deepening::Deepening;
use super::problem::Problem;
use super::query::{Query, Solution};
use super::subgroup;
use super::table_choice::TableChoice;
use crate::model::Permutation;
use crate::tables::Memory;

/// How many solutions of phase 1 are tried by the end of each round.
const ROUNDS: [usize; 6] = [8, 64, 512, 4096, 32_768, 262_144];
/// The rounds that are run even when there are enough solutions.
const DEFAULT_ROUNDS: usize = 4;
/// The nodes for phase 1 in each of those, once there are enough.
const ROUND_NODES: u64 = 20_000_000;
/// The nodes for one phase 2, once there is a cost to beat. Many short tries find more than a few long.
const PHASE2_NODES: u64 = 3000;
/// The nodes that may go into a first solution once the budget is spent.
const OVERRUN_NODES: u64 = 100_000_000;

/// How long a search goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    FirstSolution,
    DefaultRounds,
    BudgetEnds,
}

pub(super) struct TwoPhase {
    phases: [Problem; 2],
    /// The index among all the moves of each move of phase 2.
    subgroup: Vec<usize>,
}

impl TwoPhase {
    /// The search for `problem`, if some of its moves make a subgroup of a suitable size.
    pub(super) fn new(
        problem: &Problem,
        memory: Memory,
        meter: &Meter,
    ) -> Result<Option<Self>, Halt> {
        let Some(whole) = problem.chains.any(&problem.moves, meter)? else { return Ok(None) };
        let Some(subgroup) = subgroup::choose(&problem.moves, whole.order(), meter)? else {
            return Ok(None);
        };
        let Ok(moves) = problem.moves.subset(&subgroup) else { return Ok(None) };
        let memory = Memory { bytes: memory.bytes / 2, ..memory };
        let halfway = problem.patterns().map(|pattern| moves.closure(pattern)).collect();
        let first = Problem::new(problem.moves.clone(), halfway, memory);
        let second = Problem::new(moves, problem.patterns().cloned().collect(), memory);
        Ok(Some(Self { phases: [first, second], subgroup }))
    }

    pub(super) fn table_bytes(&self) -> u64 {
        self.phases.iter().map(Problem::table_bytes).sum()
    }

    /// Adds solutions to `best`. If `spends_all`, it goes on for as long as the budget lasts.
    pub(super) fn run(
        &self,
        problem: &Problem,
        starts: &[Permutation],
        query: &Query,
        spends_all: bool,
        best: &mut BestSolutions,
        meter: &Meter,
    ) -> Result<(), Halt> {
        let until = if spends_all { Until::BudgetEnds } else { Until::DefaultRounds };
        let outcome = self.run_rounds(problem, starts, query, until, best, meter);
        if outcome == Err(Halt::OutOfBudget) && best.first().is_none() && query.max_cost.is_none() {
            let overrun = &Meter::new(meter.budget().unlimited().or_nodes(OVERRUN_NODES));
            self.run_rounds(problem, starts, query, Until::FirstSolution, best, overrun)?;
        }
        outcome
    }

    fn run_rounds(
        &self,
        problem: &Problem,
        starts: &[Permutation],
        query: &Query,
        until: Until,
        best: &mut BestSolutions,
        meter: &Meter,
    ) -> Result<(), Halt> {
        let max_cost = |best: &BestSolutions| {
            let to_beat = best.last_if_full().map(|last| (last.cost as u32).saturating_sub(1));
            to_beat.or(query.max_cost)
        };
        let [first, second] = &mut self.phases.each_ref().map(TableChoice::new);
        let mut tried = 0;
        for (round, count) in ROUNDS.into_iter().enumerate() {
            let has_enough = until == Until::DefaultRounds && best.cost_limit().is_some();
            if round >= DEFAULT_ROUNDS && has_enough {
                break;
            }
            let wanted = Query {
                count,
                max_cost: max_cost(best),
                not_first: query.not_first,
                ..Query::default()
            };
            let openings = if has_enough && !meter.budget().is_repeatable() {
                let share = &Meter::new(meter.budget().after(meter.spent()).at_most(ROUND_NODES));
                let found = Deepening::new(first, starts, &wanted, share).run(u64::MAX);
                meter.check().map(|()| found.solutions)?
            } else {
                solve_phase(first, starts, &wanted, u64::MAX, meter)?
            };
            for Solution { start, mut moves, cost } in openings.into_iter().skip(tried) {
                tried += 1;
                let left = max_cost(best).map(|most| most.checked_sub(cost as u32));
                if left == Some(None) || (until == Until::FirstSolution && best.first().is_some()) {
                    return Ok(());
                }
                let middle = [problem.moves.apply(&starts[start], &moves)];
                let wanted = Query { max_cost: left.flatten(), ..Query::default() };
                let patience = if best.first().is_some() || query.max_cost.is_some() {
                    PHASE2_NODES
                } else {
                    u64::MAX
                };
                let Some(rest) = solve_phase(second, &middle, &wanted, patience, meter)?.pop()
                else {
                    continue;
                };
                let rest: Vec<_> = rest.moves.iter().map(|&index| self.subgroup[index]).collect();
                problem.moves.append(&mut moves, &rest);
                if (query.accept)(start, &moves) {
                    best.insert(Solution { start, cost: problem.moves.total_cost(&moves), moves });
                }
            }
            if tried < count {
                break;
            }
        }
        Ok(())
    }
}

/// The solutions of one phase. If the first would take over `patience` nodes, there are none.
fn solve_phase(
    tables: &mut TableChoice,
    starts: &[Permutation],
    query: &Query,
    patience: u64,
    meter: &Meter,
) -> Result<Vec<Solution>, Halt> {
    let found = Deepening::new(tables, starts, query, meter).run(patience);
    meter.check().map(|()| found.solutions)
}
