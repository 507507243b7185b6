//! Burnt pancakes, against a breadth-first search.

use std::collections::HashMap;

use puzzle_core::Rng;
use puzzle_core::reverse::{self, BurntStack, Options, Solution, Strategy};

fn distances(size: i16) -> HashMap<Vec<i16>, usize> {
    let mut level = vec![(1..=size).collect::<Vec<_>>()];
    let mut distances = HashMap::from([(level[0].clone(), 0)]);
    while let Some(first) = level.first() {
        let distance = distances[first] + 1;
        let flipped = |stack: &Vec<i16>, count: usize| {
            stack[..count]
                .iter()
                .rev()
                .map(|it| -it)
                .chain(stack[count..].iter().copied())
                .collect()
        };
        let next = level.iter().flat_map(|it| (1..=it.len()).map(move |count| flipped(it, count)));
        let is_new = |stack: &Vec<i16>| {
            !distances.contains_key(stack) && distances.insert(stack.clone(), distance).is_none()
        };
        level = next.filter(is_new).collect();
    }
    distances
}

fn sorted(numbers: &[i16], options: &Options) -> Solution {
    let mut stack = BurntStack::from_numbers(numbers.iter().copied()).unwrap();
    let solution = reverse::solve_burnt(&stack, options);
    for &count in solution.flips() {
        stack.flip(count).unwrap();
    }
    assert!(stack.numbers().iter().copied().eq(1..=numbers.len() as i16), "{numbers:?}");
    solution
}

#[test]
fn five_pancakes_have_the_known_counts() {
    let mut counts = [0; 11];
    for stack in distances(5).keys() {
        counts[sorted(stack, &Options::new()).flips().len()] += 1;
    }
    assert_eq!(counts, [1, 5, 20, 80, 280, 680, 1214, 1127, 389, 40, 4]);
}

#[test]
fn every_strategy_sorts_and_no_bound_is_too_high() {
    for (stack, distance) in (1..=6).flat_map(distances) {
        for &strategy in Strategy::ALL {
            let solution = sorted(&stack, &Options::new().strategy(strategy));
            assert!((solution.lower_bound()..=solution.flips().len()).contains(&distance));
            assert!(strategy != Strategy::Optimal || solution.is_optimal(), "{stack:?}");
        }
    }
}

#[test]
fn a_large_stack_gets_an_answer_near_its_bound() {
    let rng = &mut Rng::from_seed(2);
    let mut numbers: Vec<i16> = Vec::new();
    for size in 1..=300 {
        numbers.insert(rng.below(numbers.len() + 1), [size, -size][rng.below(2)]);
    }
    let solution = sorted(&numbers, &Options::new().nodes(1_000_000));
    assert!(solution.flips().len() <= solution.lower_bound() * 5 / 4);
}
