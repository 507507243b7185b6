//! The solvers, and the choice of stack type and kernel for each solve.

mod beam;
mod by_rules;
mod exhaustive;
mod improve;
mod joins_only;
mod long_stack;
mod problem;
mod resources;

use puzzle_base::{Budget, Meter};

use crate::limits::{DEFAULT_NODES, MAX_PROOF_LENGTH};
use crate::simd::{self, Kernel};
use crate::stack_pair::{LargeStackPair, PADDING, SmallStackPair, StackPair};
use crate::{Solution, Stack, Strategy};
use problem::Problem;

impl Strategy {
    /// Whether this strategy ends its search of `stack` after [`DEFAULT_NODES`], if its budget has
    /// no limit. [`Strategy::Optimal`] does so only beyond [`MAX_PROOF_LENGTH`].
    #[doc(hidden)]
    pub fn has_default_limit(self, stack: &Stack) -> bool {
        self != Self::Optimal || stack.gaps() > MAX_PROOF_LENGTH
    }

    /// Sorts `stack`. When the budget ends or is stopped, the answer is the best so far.
    pub fn solve(self, stack: &Stack, budget: Budget<'_>) -> Solution {
        solve(stack.unsorted(), self, None, self.with_default_limit(stack, budget))
    }

    /// As [`Strategy::solve`] for a search, given the solution of [`Strategy::Heuristic`].
    #[doc(hidden)]
    pub fn improve(self, stack: &Stack, heuristic: Solution, budget: Budget<'_>) -> Solution {
        solve(stack.unsorted(), self, Some(heuristic), self.with_default_limit(stack, budget))
    }

    fn with_default_limit<'a>(self, stack: &Stack, budget: Budget<'a>) -> Budget<'a> {
        if self.has_default_limit(stack) { budget.or_nodes(DEFAULT_NODES) } else { budget }
    }
}

/// Sorts `numbers`. `by_rules` is what [`by_rules::solve`] would give, if that is known.
fn solve(
    numbers: &[u16],
    strategy: Strategy,
    by_rules: Option<Solution>,
    budget: Budget<'_>,
) -> Solution {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = simd::Avx2::new(budget.cpu()) {
        return solver_for(numbers.len())(numbers, strategy, by_rules, budget, kernel);
    }
    #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
    if budget.cpu().has_vector128() {
        return solver_for(numbers.len())(numbers, strategy, by_rules, budget, simd::Vector128);
    }
    solver_for(numbers.len())(numbers, strategy, by_rules, budget, simd::Portable)
}

type SolveFn<K> = fn(&[u16], Strategy, Option<Solution>, Budget<'_>, K) -> Solution;

/// [`solve_as`] for the smallest pair that holds `size` numbers.
fn solver_for<K: Kernel>(size: usize) -> SolveFn<K> {
    match size + PADDING {
        ..=32 => solve_as::<SmallStackPair<32>, K>,
        33..=64 => solve_as::<SmallStackPair<64>, K>,
        65..=128 => solve_as::<SmallStackPair<128>, K>,
        129..=256 => solve_as::<SmallStackPair<256>, K>,
        _ => solve_as::<LargeStackPair, K>,
    }
}

fn solve_as<P: StackPair, K: Kernel>(
    numbers: &[u16],
    strategy: Strategy,
    by_rules: Option<Solution>,
    budget: Budget<'_>,
    kernel: K,
) -> Solution {
    let problem = Problem::<P>::new(numbers);
    let mut best = by_rules.unwrap_or_else(|| by_rules::solve(&problem, strategy, kernel));
    if !matches!(strategy, Strategy::Heuristic | Strategy::Algorithmic) {
        best.reasons.clear();
        let meter = Meter::new(budget);
        // However the search ends, the best so far is the answer.
        let _ = improve::improve(&problem, &mut best, strategy, &meter, kernel);
        best.nodes = meter.spent();
    }
    best
}
