use alloc::vec::Vec;
use core::fmt;

use puzzle_base::Budget;
use puzzle_search::{Effort, Memory};

use super::error::SolveError;
use super::goal::Goal;
use super::options::Options;
use crate::model::{Cube, Turn};
use crate::solvers::general::{self, Rules};

/// Finds shortest solutions for one goal. Build it once, and share it between cubes and threads.
///
/// Its tables grow as its searches repay them, to at most 1 GiB.
pub struct Solver {
    goal: Goal,
    options: Options,
    general: general::Solver,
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
    /// Builds the first tables for `goal`, with the threads, stop hook and listener of `budget`.
    ///
    /// # Errors
    ///
    /// If `options` have a count out of range, or the work is stopped.
    pub fn new(goal: Goal, options: Options, budget: Budget) -> Result<Self, SolveError> {
        options.check()?;
        let rules = Rules { goal: Some(goal), ..Rules::new(&options.0, None) };
        let general = general::Solver::new(rules, Memory::default());
        general.prepare(budget)?;
        Ok(Self { goal, options, general })
    }

    /// The shortest ways to bring `cube` to the goal.
    ///
    /// # Errors
    ///
    /// If no solution is short enough or the faces that are left have none, if the budget runs out
    /// before the first is found, or if the work is stopped.
    pub fn solve(&self, cube: Cube, budget: Budget) -> Result<Solutions, SolveError> {
        let found = self.general.solve(cube, &self.options.0, Effort::Exact, &|| None, budget)?;
        let complete = !found[0].data.cut_short;
        Ok(Solutions { all: found.into_iter().map(|it| it.data.turns).collect(), complete })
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
