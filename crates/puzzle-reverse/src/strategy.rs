use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, named};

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
