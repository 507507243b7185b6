//! A stack that is accepted, plain or burnt, prints as itself, and every strategy sorts it.

use puzzle_core::Budget;
use puzzle_core::reverse::{BurntStack, Solution, Stack, Strategy};

use crate::errors::accepted;

const NODES: u64 = 300;

/// Reads `bytes` as a stack of each kind.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    if let Some(stack) = accepted(text.parse::<Stack>(), text) {
        assert_eq!(stack.to_string().parse().as_ref(), Ok(&stack));
        for solution in solutions(|strategy, budget| strategy.solve(&stack, budget)) {
            assert!(stack.apply(solution.flips()).unwrap().is_sorted());
        }
    }
    if let Some(stack) = accepted(text.parse::<BurntStack>(), text) {
        assert_eq!(stack.to_string().parse().as_ref(), Ok(&stack));
        for solution in solutions(|strategy, budget| strategy.solve_burnt(&stack, budget)) {
            let mut flipped = stack.clone();
            solution.flips().iter().try_for_each(|&count| flipped.flip(count)).unwrap();
            assert!(flipped.numbers().iter().zip(1..).all(|(&number, place)| number == place));
        }
    }
}

/// The solution of each strategy. None is shorter than another's bound allows.
fn solutions(solve: impl Fn(Strategy, Budget<'_>) -> Solution) -> Vec<Solution> {
    let budget = Budget::new().nodes(NODES);
    let solutions: Vec<_> = Strategy::ALL.iter().map(|&strategy| solve(strategy, budget)).collect();
    for solution in &solutions {
        for other in &solutions {
            assert!(solution.lower_bound() <= other.length());
            assert!(!solution.is_optimal() || solution.length() <= other.length());
        }
    }
    solutions
}
