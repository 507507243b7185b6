use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use puzzle_base::{Budget, Halt, Meter};

use super::bounds::Bounds;
use super::search::Round;
use super::steps::{self, Step};
use super::{Goal, Options, SolveError};
use crate::algebra::Symmetry;
use crate::common::{Failure, Outcome, SolutionData};
use crate::{Cube, Turn};

/// The nodes that one search may use when its budget has no limit.
pub const DEFAULT_NODES: u64 = 100_000_000;

/// Finds shortest solutions for one goal. Build it once, and share it between cubes and threads.
pub struct Solver {
    goal: Goal,
    options: Options,
    /// The search sees the cube through `view`; `back` undoes that.
    view: Symmetry,
    back: Symmetry,
    steps: Vec<Step>,
    bounds: Bounds,
}

/// One or more solutions, shortest first. No solution that is left out is shorter than any of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    all: Vec<Vec<Turn>>,
    complete: bool,
}

impl Solutions {
    /// A solution that is proved shortest.
    pub fn best(&self) -> &[Turn] {
        &self.all[0]
    }

    /// All that were found.
    pub fn all(&self) -> &[Vec<Turn>] {
        &self.all
    }

    /// Whether there are as many as were asked for, or all that exist within the length allowed.
    /// If not, the budget ran out.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

impl Solver {
    /// Builds the tables for `goal`, with the threads, stop hook and listener of `budget`.
    ///
    /// # Errors
    ///
    /// If `options` have a count out of range or leave out two faces, or the work is stopped.
    pub fn new(goal: Goal, options: Options, budget: Budget) -> Result<Self, SolveError> {
        options.check()?;
        let view = goal.view();
        let steps = steps::allowed(options.0.metric, options.0.without.map(|face| view.face(face)));
        let bounds = Bounds::new(&goal.patterns(), &steps, &budget).ok_or(SolveError::Stopped)?;
        Ok(Self { goal, options, view, back: view.inverse(), steps, bounds })
    }

    /// The shortest ways to bring `cube` to the goal.
    ///
    /// # Errors
    ///
    /// If no solution is short enough, if the budget runs out before the first is found, or if the
    /// work is stopped.
    pub fn solve(&self, cube: Cube, budget: Budget) -> Result<Solutions, SolveError> {
        let found = self.run(cube, budget)?;
        let complete = !found[0].cut_short;
        Ok(Solutions { all: found.into_iter().map(|solution| solution.turns).collect(), complete })
    }

    /// As [`Solver::solve`], in the types that all solvers share.
    #[doc(hidden)]
    pub fn run(&self, cube: Cube, budget: Budget) -> Outcome {
        let Self { bounds, steps, options, .. } = self;
        let (count, max_length) = (options.0.wanted(), options.longest());
        let solutions =
            |all, cut_short| SolutionData::shortest_first(all, options.0.metric, cut_short);
        if budget.is_stopped() {
            return Err(Failure::Halted { halt: Halt::Stopped, lower_bound: 0 });
        }
        let start = self.view.cubies(&cube.0);
        let state = bounds.state(&start);
        if bounds.allow(&state, 0) {
            return Ok(solutions(vec![Vec::new()], false));
        }
        let meter = &Meter::new(budget.or_nodes(DEFAULT_NODES));
        let mut all = Vec::new();
        let mut best = None;
        for length in (1..=max_length as u8).filter(|&length| bounds.allow(&state, length)) {
            let wanted = count - all.len();
            let (found, halt) = Round { bounds, steps, meter, start, length, wanted, best }.run();
            if !found.is_empty() {
                best = best.or(Some(length));
            }
            let as_held = |turns: &Vec<_>| turns.iter().map(|&turn| self.back.turn(turn)).collect();
            all.extend(found.iter().map(as_held));
            let has_enough = found.len() == wanted;
            let is_last = has_enough || usize::from(length) == max_length;
            // A round too short to reach its gauge's interval has not looked at the budget.
            match halt.or_else(|| meter.check().err().filter(|_| !is_last)) {
                Some(Halt::OutOfBudget) if best.is_some() => {
                    return Ok(solutions(all, !has_enough));
                }
                Some(halt) => return Err(Failure::Halted { halt, lower_bound: length.into() }),
                None if is_last => break,
                None => {}
            }
        }
        if best.is_some() {
            Ok(solutions(all, false))
        } else {
            Err(Failure::NoSolution { max_length })
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("goal", &self.goal)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
