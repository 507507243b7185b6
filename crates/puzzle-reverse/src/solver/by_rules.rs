//! Whole solutions by the rules that a person can follow. Every search starts from the heuristic's.

use alloc::vec::Vec;

use super::long_stack::LongStack;
use super::problem::Problem;
use crate::simd::Kernel;
use crate::stack_pair::{PairFlip, PairSide, StackPair};
use crate::stack_view::{self, StackView};
use crate::{Hint, Solution, Strategy, rules_of_thumb};

/// From this size on, a [`LongStack`] is quicker than a [`StackPair`].
const LONG_SIZE: usize = 255;

/// The algorithm's solution if that is asked for, and otherwise that of the rules of thumb.
pub(super) fn solve<P: StackPair>(
    problem: &Problem<P>,
    strategy: Strategy,
    kernel: impl Kernel,
) -> Solution {
    let mut solution = Solution {
        flips: Vec::new(),
        reasons: Vec::new(),
        lower_bound: problem.lower_bound,
        nodes: 0,
    };
    if problem.size >= LONG_SIZE {
        let stack = LongStack::new(problem.pair.view(PairSide::First), problem.size, kernel);
        sort_long_stack(stack, problem.size, strategy, &mut solution);
    } else {
        let flip = |next: &mut P, pair: &P, count| {
            next.flip_from(pair, PairFlip::new(PairSide::First, count), kernel);
        };
        sort_pair(problem, strategy, &flip, &mut solution);
    }
    solution
}

fn sort_long_stack(
    mut stack: LongStack<impl Kernel>,
    mut unsorted: usize,
    strategy: Strategy,
    solution: &mut Solution,
) {
    while let Some(hint) = next_hint(&stack, unsorted, strategy) {
        record(hint, solution);
        stack.flip(hint.flip, unsorted);
        unsorted = stack_view::unsorted(&stack, unsorted);
    }
}

/// `flip` hides the kernel. With a copy of this loop for each, the rules would not be inlined.
fn sort_pair<P: StackPair>(
    problem: &Problem<P>,
    strategy: Strategy,
    flip: &dyn Fn(&mut P, &P, usize),
    solution: &mut Solution,
) {
    let (mut pair, mut next) = (problem.pair.clone(), problem.pair.clone());
    let mut unsorted = problem.size;
    while let Some(hint) = next_hint(pair.view(PairSide::First), unsorted, strategy) {
        record(hint, solution);
        flip(&mut next, &pair, hint.flip);
        core::mem::swap(&mut pair, &mut next);
        unsorted = stack_view::unsorted(pair.view(PairSide::First), unsorted);
    }
}

#[inline(always)]
fn record(hint: Hint, solution: &mut Solution) {
    solution.flips.push(hint.flip);
    solution.reasons.push(hint.reason);
}

#[inline(always)]
fn next_hint(stack: impl StackView, unsorted: usize, strategy: Strategy) -> Option<Hint> {
    match strategy {
        Strategy::Algorithmic => rules_of_thumb::algorithmic(stack, unsorted),
        _ => rules_of_thumb::heuristic(stack, unsorted),
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;
    use crate::MAX_SIZE;
    use crate::simd::Portable;
    use crate::stack_pair::LargeStackPair;

    /// Counts the cells that the rules read one at a time.
    #[derive(Clone, Copy)]
    struct ReadCountingView<'a>(&'a LongStack<Portable>, &'a Cell<usize>);

    impl StackView for ReadCountingView<'_> {
        fn value_at(self, place: usize) -> usize {
            self.1.set(self.1.get() + 1);
            self.0.value_at(place)
        }

        fn place_of(self, value: usize) -> usize {
            self.1.set(self.1.get() + 1);
            self.0.place_of(value)
        }

        fn front_run(self) -> usize {
            self.0.front_run()
        }

        fn longest_unlocking_flip(self, unsorted: usize) -> Option<usize> {
            self.0.longest_unlocking_flip(unsorted)
        }
    }

    #[test]
    fn a_hint_reads_few_cells_outside_the_vector_passes() {
        let swaps: Vec<u16> = (0..MAX_SIZE as u16).map(|place| (place ^ 1) + 1).collect();
        let pair = LargeStackPair::new(&swaps);
        let mut stack = LongStack::new(pair.view(PairSide::First), MAX_SIZE, Portable);
        let reads = Cell::new(0);
        while let Some(hint) = rules_of_thumb::heuristic(ReadCountingView(&stack, &reads), MAX_SIZE)
        {
            assert!(reads.take() < 100);
            stack.flip(hint.flip, MAX_SIZE);
            if stack_view::unsorted(&stack, MAX_SIZE) < MAX_SIZE {
                break;
            }
        }
    }
}
