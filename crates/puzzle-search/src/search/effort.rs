//! Which searches one solve runs, and in what order.

use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter};

use super::best_solutions::BestSolutions;
use super::deepening::Deepening;
use super::problem::Problem;
use super::query::{DEFAULT_NODES, Effort, Ending, Found, Query, Solution};
use super::solver::Solver;
use super::table_choice::TableChoice;
use crate::group::Reach;
use crate::model::Permutation;
use crate::tables::Target;

/// With at most this many states, the cheapest solution of a random one takes seconds.
const SMALL_PUZZLE: f64 = 1e16;
/// With at most this many, it takes milliseconds.
const TINY_PUZZLE: f64 = 1e12;
/// The nodes that look for a cheapest solution before a quick one is made, by default.
const FIRST_TRY: u64 = 1_000_000;
/// The nodes that look for one after it, where that has promise.
const SECOND_TRY: u64 = 200_000_000;

pub(super) struct Attempt<'a> {
    pub(super) solver: &'a Solver,
    pub(super) problem: &'a Problem,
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
        let tables = &mut TableChoice::new(problem);
        let mut found = Deepening::new(tables, starts, query, meter).run(patience);
        if !found.solutions.is_empty() {
            return found;
        }
        let outcome = match found.ending {
            Ending::Complete => self.is_unreachable(meter).map(|is_unreachable| {
                if is_unreachable { Ending::Unreachable } else { Ending::Complete }
            }),
            Ending::Halted(halt) if query.effort != Effort::Exact => {
                let mut best = BestSolutions::new(query);
                for moves in (query.known)() {
                    self.add(0, &moves, &mut best);
                }
                let outcome = match halt {
                    Halt::OutOfBudget => {
                        self.go_on(tables, &mut best, &mut found.lower_bound, meter)
                    }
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
        let targets = self.problem.targets.iter().map(|levels| &levels.target).filter(|target| {
            self.starts.iter().any(|start| target.patterns_in_range(start).next().is_some())
        });
        targets.map(Target::states).fold(f64::INFINITY, f64::min)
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
        tables: &mut TableChoice,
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
        let searched = match self.solver.two_phase(unlimited)? {
            Some(two_phase) => {
                two_phase.run(problem, starts, query, spends_all && !is_optimal, best, meter)
            }
            None => Ok(()),
        };
        let is_last_resort = best.first().is_none() && searched != Err(Halt::Stopped);
        if is_last_resort {
            self.place_piece_by_piece(best, unlimited)?;
        }
        searched?;
        meter.check()?;
        // A state whose quick solution is near its bound is no random one, and may be easy to prove.
        let is_near = best.first().is_some_and(|it| it.cost <= *lower_bound * 3 / 2);
        let patience = match query.effort {
            _ if is_optimal || spends_all || best.last_if_full().is_none() => u64::MAX,
            Effort::Short(_) if is_near || is_last_resort => SECOND_TRY,
            _ => return Ok(Ending::Complete),
        };

        // With one solution wanted, it is enough to prove that none is cheaper.
        let to_beat = best.cost_limit().map(|cost| cost - u64::from(query.count == 1));
        let max_cost = to_beat.and_then(|cost| u32::try_from(cost).ok()).or(query.max_cost);
        let exact =
            Deepening::new(tables, starts, &Query { max_cost, ..*query }, meter).run(patience);
        exact.solutions.into_iter().for_each(|solution| best.insert(solution));
        let cheapest = best.first().map_or(u64::MAX, |it| it.cost);
        *lower_bound = exact.lower_bound.max(*lower_bound).min(cheapest);
        let has_given_up = patience == SECOND_TRY && meter.check().is_ok();
        Ok(if has_given_up { Ending::Complete } else { exact.ending })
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
