//! What a person's round is compared with.

use super::{Options, Solution, Stack, Strategy, solve};
use crate::Control;

/// How the strategies do on one deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    /// The flips of [`Strategy::Algorithmic`].
    pub algorithm: usize,
    /// The flips of [`Strategy::Heuristic`].
    pub heuristic: usize,
    /// The solution of [`Strategy::Auto`].
    pub best: Solution,
}

impl Scores {
    /// Sorts `dealt` in each way.
    pub fn of(dealt: &Stack, control: &Control) -> Self {
        let options = Options::new().control(control.clone());
        let solve = |strategy| solve(dealt, &options.clone().strategy(strategy));
        Self {
            algorithm: solve(Strategy::Algorithmic).length(),
            heuristic: solve(Strategy::Heuristic).length(),
            best: solve(Strategy::Auto),
        }
    }
}
