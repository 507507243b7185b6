//! Which searches one solve runs, and in what order.

use alloc::sync::Arc;
use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter};

use super::best_solutions::BestSolutions;
use super::deepening::Deepening;
use super::problem::Problem;
use super::query::{DEFAULT_NODES, Effort, Ending, Found, Query, Solution};
use super::two_phase::TwoPhase;
use crate::group::Reach;
use crate::model::Permutation;

/// With at most this many states, the cheapest solution of a random one takes seconds.
const SMALL_PUZZLE: f64 = 1e16;
/// With at most this many, it takes milliseconds.
const TINY_PUZZLE: f64 = 1e12;
/// The nodes that look for a cheapest solution before a quick one is made, by default.
const FIRST_TRY: u64 = 1_000_000;

pub(super) struct Attempt<'a> {
    pub(super) problem: &'a Problem,
    pub(super) two_phase: &'a dyn Fn(&Meter) -> Result<Option<Arc<TwoPhase>>, Halt>,
    pub(super) starts: &'a [Permutation],
    pub(super) query: &'a Query<'a>,
    pub(super) budget: Budget<'a>,
}

impl Attempt<'_> {
    pub(super) fn run(&self) -> Found {
        let Self { problem, starts, query, budget, .. } = *self;
        let is_optimal = query.effort == Effort::Optimal;
        let meter = &Meter::new(if is_optimal { budget } else { budget.or_nodes(DEFAULT_NODES) });
        let patience = match query.effort {
            Effort::Optimal if self.states() > SMALL_PUZZLE => FIRST_TRY,
            Effort::Short(nodes) if self.states() > SMALL_PUZZLE => nodes,
            Effort::Quick if self.states() > TINY_PUZZLE => FIRST_TRY,
            _ => u64::MAX,
        };
        let mut found = Deepening::new(problem, starts, query, meter).run(patience);
        if !found.solutions.is_empty() {
            return found;
        }
        let outcome = match found.ending {
            Ending::Complete => self.is_unreachable(meter).map(|is_unreachable| {
                if is_unreachable { Ending::Unreachable } else { Ending::Complete }
            }),
            Ending::Halted(halt) if query.effort != Effort::Exact => {
                let mut best = BestSolutions::new(query);
                (query.known)().into_iter().for_each(|moves| self.add(0, &moves, &mut best));
                let outcome = match halt {
                    Halt::OutOfBudget => self.go_on(&mut best, &mut found.lower_bound, meter),
                    Halt::Stopped => Err(halt),
                };
                found.solutions = best.into_vec();
                outcome
            }
            ending => Ok(ending),
        };
        Found { ending: outcome.unwrap_or_else(Ending::Halted), ..found }
    }

    /// About how many states the easiest target has, among those that the starts may reach.
    fn states(&self) -> f64 {
        let layout = self.problem.moves.layout();
        let targets = self.problem.targets.iter().map(|levels| &levels.target).filter(|target| {
            self.starts.iter().any(|start| target.patterns_in_range(layout, start).next().is_some())
        });
        targets.map(crate::tables::Target::states).fold(f64::INFINITY, f64::min)
    }

    fn is_unreachable(&self, meter: &Meter) -> Result<bool, Halt> {
        let Problem { moves, targets, chains, .. } = self.problem;
        let meter = &Meter::new(meter.budget().unlimited());
        for (levels, start) in
            targets.iter().flat_map(|it| self.starts.iter().map(move |start| (it, start)))
        {
            if !matches!(chains.reach(moves, &levels.target, start, meter)?, Reach::No) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Finds quick solutions, and then cheaper ones if the query and the budget call for that.
    fn go_on(
        &self,
        best: &mut BestSolutions,
        lower_bound: &mut u64,
        meter: &Meter,
    ) -> Result<Ending, Halt> {
        let Self { problem, starts, query, budget, .. } = *self;
        let unlimited = &Meter::new(budget.unlimited());
        if best.first().is_none() && self.is_unreachable(meter)? {
            return Ok(Ending::Unreachable);
        }
        let is_optimal = query.effort == Effort::Optimal;
        // A limit with no cost to reach is there to be spent.
        let spends_all = budget.is_limited() && query.max_cost.is_none();
        let searched = match (self.two_phase)(unlimited)? {
            Some(two_phase) => {
                two_phase.run(problem, starts, query, spends_all && !is_optimal, best, meter)
            }
            None => Ok(()),
        };
        if best.first().is_none() && searched != Err(Halt::Stopped) {
            self.place_piece_by_piece(best, unlimited)?;
        }
        searched?;
        meter.check()?;
        if best.last_if_full().is_some() && !is_optimal && !spends_all {
            return Ok(Ending::Complete);
        }

        // With one solution wanted, it is enough to prove that none is cheaper.
        let to_beat = best.cost_limit().map(|cost| cost - u64::from(query.count == 1));
        let max_cost = to_beat.and_then(|cost| u32::try_from(cost).ok()).or(query.max_cost);
        let exact =
            Deepening::new(problem, starts, &Query { max_cost, ..*query }, meter).run(u64::MAX);
        exact.solutions.into_iter().for_each(|solution| best.insert(solution));
        let cheapest = best.first().map_or(u64::MAX, |it| it.cost);
        *lower_bound = exact.lower_bound.max(*lower_bound).min(cheapest);
        Ok(exact.ending)
    }

    /// Adds a long solution, if the puzzle is not too large even for that.
    fn place_piece_by_piece(&self, best: &mut BestSolutions, meter: &Meter) -> Result<(), Halt> {
        let Problem { moves: list, targets, chains, .. } = self.problem;
        for (start, state) in self.starts.iter().enumerate() {
            for levels in targets {
                let Reach::Yes(way) = chains.reach(list, &levels.target, state, meter)? else {
                    continue;
                };
                let Some(moves) = way.moves(list, meter)? else { return Ok(()) };
                self.add(start, &moves, best);
            }
        }
        Ok(())
    }

    /// Adds the beginning of `all` that takes a start to the goal, if there is one and the query allows it.
    fn add(&self, start: usize, all: &[usize], best: &mut BestSolutions) {
        let list = &self.problem.moves;
        let (mut state, mut moves) = (self.starts[start].clone(), Vec::new());
        for &index in all {
            state.apply(list.get(index));
            list.append(&mut moves, &[index]);
            if self.problem.is_met(&state) {
                let cost = list.total_cost(&moves);
                if self.query.max_cost.is_none_or(|most| cost <= most.into())
                    && (self.query.accept)(start, &moves)
                {
                    best.insert(Solution { start, moves, cost });
                }
                return;
            }
        }
    }
}
