//! What a search is asked, and what it answers.

use alloc::vec::Vec;
use core::fmt;

use puzzle_base::Halt;

/// The nodes that a search may use when its budget has no limit.
pub const DEFAULT_NODES: u64 = 2_000_000_000;

/// Which solutions are wanted. The default is one, which is proved cheapest.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// How many. They differ by more than the order of moves that commute, none goes on after it
    /// has met the goal, and none has a move at its end that it can do without.
    pub count: usize,
    /// No solution costs more.
    pub max_cost: Option<u32>,
    /// What to do about a state that is too hard.
    pub effort: Effort,
    /// Moves that no solution need start with, since another start has made them for free.
    pub not_first: &'a [usize],
    /// Says whether moves that meet the goal from the start of this index count as a solution.
    pub accept: &'a (dyn Fn(usize, &[usize]) -> bool + Sync),
    /// Gives sequences that may solve the first start, or begin by doing so. No quick solution costs
    /// more than one that does.
    pub known: &'a (dyn Fn() -> Vec<Vec<usize>> + Sync),
}

/// How far a search goes for a proof.
///
/// A *quick* solution comes from two-phase search or, for a still larger puzzle, from placing one
/// piece at a time. Without a [`Query::max_cost`], one is looked for even after the budget ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// The cheapest solutions, or none if the budget runs out.
    Exact,
    /// Solutions of the least cost alone, with no default budget. If it runs out, a quick one.
    Optimal,
    /// The cheapest solutions, or quick ones if the budget runs out. A puzzle with more than 10¹⁶
    /// states gets quick ones as soon as this many nodes have found no other.
    Short(u64),
    /// As [`Effort::Short`] with few nodes, for every puzzle of more than 10¹² states.
    Quick,
}

/// Moves that take a start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The index of the start.
    pub start: usize,
    /// The indices of the moves.
    pub moves: Vec<usize>,
    /// The sum of their costs.
    pub cost: u64,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// In order of cost, and then of their moves. Threads do not change those of a complete search.
    pub solutions: Vec<Solution>,
    /// No solution costs less.
    pub lower_bound: u64,
    /// Why there are no more.
    pub ending: Ending,
}

impl Found {
    /// Whether the search was halted before it had `count` solutions, the first of them proved.
    pub fn is_cut_short(&self, count: usize) -> bool {
        let is_proved = self.solutions.first().is_some_and(|best| best.cost == self.lower_bound);
        self.ending != Ending::Complete && (self.solutions.len() < count || !is_proved)
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has as many solutions as were asked for, or all that exist within the cost allowed.
    Complete,
    /// No moves take any start to the goal.
    Unreachable,
    /// Its budget ran out, or it was stopped.
    Halted(Halt),
}

impl Default for Query<'_> {
    fn default() -> Self {
        Self {
            count: 1,
            max_cost: None,
            effort: Effort::Exact,
            not_first: &[],
            accept: &|_, _| true,
            known: &Vec::new,
        }
    }
}

impl fmt::Debug for Query<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("count", &self.count)
            .field("max_cost", &self.max_cost)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}
