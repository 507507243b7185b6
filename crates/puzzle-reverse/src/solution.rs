use alloc::vec::Vec;
use core::fmt;

use crate::Reason;
use crate::stack::write_spaced;

/// Flips that sort a stack, and how near to the fewest they are known to be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) flips: Vec<usize>,
    pub(crate) reasons: Vec<Reason>,
    pub(crate) lower_bound: usize,
    pub(crate) nodes: u64,
}

impl Solution {
    /// How many numbers to reverse, for each move in turn.
    pub fn flips(&self) -> &[usize] {
        &self.flips
    }

    /// The reason for each flip of the heuristic or the algorithmic strategy. A search gives none.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// How many flips there are.
    pub fn length(&self) -> usize {
        self.flips.len()
    }

    /// It is proved that no solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.length() == self.lower_bound
    }

    /// The work that was spent, in the unit of [`Budget::nodes`](puzzle_base::Budget::nodes).
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, &self.flips)
    }
}
