use core::fmt;
use core::str::FromStr;

use puzzle_base::{Budget, NameError, named};

use crate::{Solution, Stack, solver};

/// A way to sort a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// A proved optimum where that is quick, and otherwise the best that the budget finds.
    #[default]
    Auto,
    /// A proved shortest solution. It has no default budget, so it can take very long.
    Optimal,
    /// Ever shorter solutions, until the budget is spent or one meets the lower bound.
    Search,
    /// Rules of thumb that keep runs together and look at most two flips ahead.
    Heuristic,
    /// The largest misplaced number to the front, then into its place: at most 2N − 3 flips.
    Algorithmic,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Optimal, Self::Search, Self::Heuristic, Self::Algorithmic];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Optimal => "optimal",
            Self::Search => "search",
            Self::Heuristic => "heuristic",
            Self::Algorithmic => "algorithmic",
        }
    }

    /// Whether this strategy ends its search of `stack` after [`DEFAULT_NODES`], if its budget has
    /// no limit. [`Strategy::Optimal`] does so only beyond [`MAX_PROOF_LENGTH`].
    ///
    /// [`DEFAULT_NODES`]: crate::DEFAULT_NODES
    /// [`MAX_PROOF_LENGTH`]: crate::MAX_PROOF_LENGTH
    #[doc(hidden)]
    pub fn has_default_limit(self, stack: &Stack) -> bool {
        self != Self::Optimal || stack.gaps() > solver::MAX_PROOF_LENGTH
    }

    /// Sorts `stack`. When the budget ends or is stopped, the answer is the best so far.
    pub fn solve(self, stack: &Stack, budget: Budget<'_>) -> Solution {
        solver::solve(stack.unsorted(), self, None, self.limit(stack, budget))
    }

    /// As [`Strategy::solve`] for a search, given the solution of [`Strategy::Heuristic`].
    #[doc(hidden)]
    pub fn improve(self, stack: &Stack, heuristic: Solution, budget: Budget<'_>) -> Solution {
        solver::solve(stack.unsorted(), self, Some(heuristic), self.limit(stack, budget))
    }

    fn limit<'a>(self, stack: &Stack, budget: Budget<'a>) -> Budget<'a> {
        if self.has_default_limit(stack) { budget.or_nodes(solver::DEFAULT_NODES) } else { budget }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        const CHOICES: &str = "auto, optimal, search, heuristic or algorithmic";
        named(name, Self::ALL, Self::name).ok_or(NameError::new("a strategy", CHOICES))
    }
}
