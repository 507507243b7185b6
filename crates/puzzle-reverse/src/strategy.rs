use core::fmt;
use core::str::FromStr;

use puzzle_base::{Budget, Diagnostic};

use crate::{Excerpt, Solution, Stack, solver};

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
    pub const ALL: [Self; 5] =
        [Self::Auto, Self::Optimal, Self::Search, Self::Heuristic, Self::Algorithmic];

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
    pub fn has_default_limit(self, stack: &Stack) -> bool {
        self != Self::Optimal || stack.gaps() > solver::MAX_PROOF_LENGTH
    }

    /// Sorts `stack`. When the budget ends or is stopped, the answer is the best so far.
    pub fn solve(self, stack: &Stack, budget: Budget<'_>) -> Solution {
        let limited = self.has_default_limit(stack);
        let budget = if limited { budget.or_nodes(solver::DEFAULT_NODES) } else { budget };
        solver::solve(stack.unsorted(), self, budget)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        let is_named = |strategy: &Self| strategy.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownStrategy(name.into()))
    }
}

/// A word that names no [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a strategy: choose auto, optimal, search, heuristic or algorithmic")]
pub struct UnknownStrategy(Excerpt);

impl Diagnostic for UnknownStrategy {
    fn kind(&self) -> &'static str {
        "unknown_strategy"
    }
}
