use puzzle_base::Halt;

/// Why a search that ran has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It proved that no solution is short enough.
    NoSolution {
        /// The greatest length that was allowed.
        max_length: usize,
    },
    /// It ended early. A solution may still exist.
    Halted {
        /// What ended it.
        halt: Halt,
        /// No solution is shorter than this.
        lower_bound: usize,
    },
}
