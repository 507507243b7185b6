//! A stack that is accepted prints as itself, and every strategy sorts it.

use puzzle_core::Budget;
use puzzle_core::reverse::{Stack, Strategy};

use crate::errors::accepted;

const NODES: u64 = 300;

/// Reads `bytes` as a stack.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    let Some(stack) = accepted(text.parse::<Stack>(), text) else { return };
    assert_eq!(stack.to_string().parse().as_ref(), Ok(&stack));
    let solutions = Strategy::ALL
        .iter()
        .map(|strategy| strategy.solve(&stack, Budget::new().nodes(NODES)))
        .collect::<Vec<_>>();
    for solution in &solutions {
        assert!(stack.apply(solution.flips()).unwrap().is_sorted());
        for other in &solutions {
            assert!(solution.lower_bound() <= other.length());
            assert!(!solution.is_optimal() || solution.length() <= other.length());
        }
    }
}
