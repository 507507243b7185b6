use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use puzzle_base::{Budget, Halt, Meter};

use super::error::SolveError;
use super::goal::Goal;
use super::iteration::Iteration;
use super::limits::DEFAULT_NODES;
use super::options::Options;
use super::pruning::GoalPruning;
use super::steps::{self, GoalStep};
use crate::model::{Cube, Symmetry, Turn};
use crate::solvers::common::{Failure, Outcome, SolutionData};

/// Finds shortest solutions for one goal. Build it once, and share it between cubes and threads.
pub struct Solver {
    goal: Goal,
    options: Options,
    /// The search works on the cube after `rotation`, which `back` undoes.
    rotation: Symmetry,
    back: Symmetry,
    steps: Vec<GoalStep>,
    pruning: GoalPruning,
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
        let rotation = goal.rotation();
        let steps =
            steps::allowed(options.0.metric, options.0.without.map(|face| rotation.face(face)));
        let pruning =
            GoalPruning::new(&goal.patterns(), &steps, &budget).ok_or(SolveError::Stopped)?;
        Ok(Self { goal, options, rotation, back: rotation.inverse(), steps, pruning })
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
        let Self { pruning, steps, options, .. } = self;
        let (count, max_length) = (options.0.wanted(), options.longest());
        let solutions =
            |all, cut_short| SolutionData::shortest_first(all, options.0.metric, cut_short);
        if budget.is_stopped() {
            return Err(Failure::Halted { halt: Halt::Stopped, lower_bound: 0 });
        }
        let start = self.rotation.cubies(&cube.0);
        let state = pruning.state(&start);
        if pruning.may_be_within(&state, 0) {
            return Ok(solutions(vec![Vec::new()], false));
        }
        let meter = &Meter::new(budget.or_nodes(DEFAULT_NODES));
        let mut all = Vec::new();
        let mut best = None;
        for length in (1..=max_length as u8).filter(|&length| pruning.may_be_within(&state, length))
        {
            let wanted = count - all.len();
            let (found, halt) =
                Iteration { pruning, steps, meter, start, length, wanted, best }.run();
            if !found.is_empty() {
                best = best.or(Some(length));
            }
            let as_held = |turns: &Vec<_>| turns.iter().map(|&turn| self.back.turn(turn)).collect();
            all.extend(found.iter().map(as_held));
            let has_enough = found.len() == wanted;
            let is_last = has_enough || usize::from(length) == max_length;
            // An iteration shorter than the gauge's interval has not checked the budget.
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
