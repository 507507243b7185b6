//! The strategies of REVERSE against breadth-first search, known lengths and each other.
#![cfg(all(feature = "std", feature = "reverse"))]

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use proptest::prelude::{Just, Strategy as _, prop_assert, prop_assert_eq, proptest};
use puzzle_core::reverse::{self, CompareError, MAX_SIZE, Options, Solution, Stack, Strategy};
use puzzle_core::{Budget, Control, Rng, Threads, system};

fn data(name: &str) -> Vec<(Stack, usize)> {
    let path = format!("{}/../../data/{name}", env!("CARGO_MANIFEST_DIR"));
    let case = |line: &str| {
        let (stack, length) = line.split_once('\t').unwrap();
        (stack.parse().unwrap(), length.parse().unwrap())
    };
    std::fs::read_to_string(path).unwrap().lines().map(case).collect()
}

fn solve(stack: &Stack, options: &Options) -> Solution {
    let solution = reverse::solve(stack, options);
    assert!(stack.apply(solution.flips()).unwrap().is_sorted(), "{stack}");
    assert!((stack.gaps()..=solution.length()).contains(&solution.lower_bound()), "{stack}");
    solution
}

fn by(strategy: Strategy) -> Options {
    Options::new().strategy(strategy)
}

fn distance(stack: &Stack) -> usize {
    let solution = solve(stack, &by(Strategy::Optimal));
    assert!(solution.is_optimal());
    solution.length()
}

fn random(size: usize, seed: u64) -> Stack {
    Stack::random(size, &mut Rng::from_seed(seed)).unwrap()
}

/// `2 1 4 3 6 5` and so on.
fn pairs(size: i32) -> Stack {
    Stack::from_numbers((0..size).map(|place| place ^ 1)).unwrap()
}

/// Runs of `lengths`, nearly in order and mostly backwards, which makes backward triples and
/// isolated components.
fn backward_runs(runs: usize, lengths: std::ops::Range<usize>, rng: &mut Rng) -> Stack {
    let run = |index: usize| {
        let length = lengths.start + rng.below(lengths.len());
        let mut run: Vec<_> = (0..length).map(|offset| (1000 * index + offset) as u32).collect();
        if rng.below(4) > 0 {
            run.reverse();
        }
        run
    };
    let mut runs: Vec<_> = (0..runs).map(run).collect();
    let cut = rng.below(runs.len());
    runs.rotate_left(cut * rng.below(2));
    let mut stack = Stack::from_numbers(runs.concat()).unwrap();
    stack.flip(1 + rng.below(stack.size())).unwrap();
    stack
}

fn breadth_first(size: usize) -> HashMap<Stack, usize> {
    let sorted = Stack::sorted(size).unwrap();
    let mut distances = HashMap::from([(sorted.clone(), 0)]);
    let mut queue = VecDeque::from([(sorted, 0)]);
    while let Some((stack, distance)) = queue.pop_front() {
        for next in (2..=size).map(|count| stack.apply(&[count]).unwrap()) {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Whether `left` flips can sort `numbers`, which end with the plate, by the gap count alone.
fn plainly_solves(numbers: &mut [u16], gaps: usize, left: usize) -> bool {
    gaps == 0
        || (2..numbers.len()).any(|count| {
            let gap = |place: usize| usize::from(numbers[place].abs_diff(numbers[count]) > 1);
            let after = gaps + gap(0) - gap(count - 1);
            after < left && {
                numbers[..count].reverse();
                let solves = plainly_solves(numbers, after, left - 1);
                numbers[..count].reverse();
                solves
            }
        })
}

fn check_every_stack(size: usize) {
    for (stack, expected) in breadth_first(size) {
        assert_eq!(distance(&stack), expected, "{stack}");
        assert!(stack.lower_bound() <= expected, "{stack}");
        assert!(solve(&stack, &by(Strategy::Algorithmic)).length() <= (2 * size).saturating_sub(3));
        assert!(solve(&stack, &by(Strategy::Heuristic)).length() <= 3 * stack.gaps());
    }
}

#[test]
fn every_stack_up_to_eight_matches_breadth_first_search() {
    (1..=8).for_each(check_every_stack);
}

#[test]
#[ignore = "slow: solves 362,880 stacks"]
fn every_stack_of_nine_matches_breadth_first_search() {
    check_every_stack(9);
    let columns = reverse::compare_all(9, &Control::new()).unwrap();
    let of = |wanted| &columns.iter().find(|(strategy, _)| *strategy == wanted).unwrap().1;
    let counts = [1, 8, 56, 391, 2278, 10_666, 38_015, 93_585, 132_697, 79_379, 5804];
    assert_eq!(of(Strategy::Optimal).counts(), counts);
    assert_eq!(of(Strategy::Algorithmic).worst(), 15);
    assert!(of(Strategy::Heuristic).mean() <= 9.0);
}

#[test]
fn known_lengths_are_proved_on_one_thread_and_on_several() {
    let cases = [data("stacks-hard-20.tsv"), data("stacks-random-60.tsv")].concat();
    for threads in [1, 3] {
        let options = by(Strategy::Optimal).threads(Threads::new(threads).unwrap());
        for (stack, length) in &cases {
            let solution = solve(stack, &options);
            assert_eq!((solution.length(), solution.is_optimal()), (*length, true), "{stack}");
        }
    }
    let hardest = "1 7 5 3 6 4 2 8 14 12 10 13 11 9 15 17 19 16 18";
    assert_eq!(distance(&hardest.parse().unwrap()), 22);
}

#[test]
fn the_lower_bounds_hide_no_shorter_solution() {
    let mut rng = Rng::from_seed(1);
    let shapes = [(7, 1..4, 100), (6, 2..3, 20), (3, 8..24, 10), (2, 60..200, 5)];
    for (runs, lengths, count) in shapes {
        for _ in 0..count {
            let stack = backward_runs(runs, lengths.clone(), &mut rng);
            let mut numbers = [stack.numbers(), &[stack.size() as u16 + 1]].concat();
            let Some(fewer) = distance(&stack).checked_sub(1) else { continue };
            assert!(!plainly_solves(&mut numbers, stack.gaps(), fewer), "{stack}");
        }
    }
}

#[test]
fn vector_code_takes_the_same_steps_as_portable_code() {
    let mut rng = Rng::from_seed(2);
    let backward_runs = (0..200).map(|index| backward_runs(4 + index % 10, 1..4, &mut rng));
    let sizes = [9, 29, 30, 31, 62, 63, 100, 124, 125, 126, 127, 254, 255, 300];
    for stack in backward_runs.chain(sizes.map(|size| random(size, 3))).chain([pairs(30)]) {
        let budget = Budget::new().nodes(100_000);
        let portable = Strategy::Optimal.solve(&stack, budget);
        assert_eq!(
            portable,
            Strategy::Optimal.solve(&stack, budget.simd(system::simd())),
            "{stack}"
        );
        assert!(stack.apply(portable.flips()).unwrap().is_sorted());
    }
}

#[test]
fn a_spent_or_stopped_search_gives_its_best() {
    let (stack, asked) = (pairs(60), AtomicUsize::new(0));
    let optimal = || by(Strategy::Optimal);
    let cut_short = [
        optimal().nodes(0),
        optimal().nodes(200_000),
        optimal().time(Duration::from_millis(20)),
        optimal().stop_when(move || asked.fetch_add(1, Ordering::Relaxed) > 100),
        Options::new(),
    ];
    for options in cut_short {
        assert!(!solve(&stack, &options).is_optimal());
    }
}

#[test]
fn progress_narrows_to_the_answer() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&reports);
    let options = by(Strategy::Optimal)
        .on_progress(move |news| sink.lock().unwrap().push((news.lower_bound, news.best.unwrap())));
    let length = solve(&pairs(16), &options).length() as u32;
    let reports = reports.lock().unwrap();
    assert!(reports.is_sorted_by(|old, new| old.0 <= new.0 && old.1 >= new.1));
    assert_eq!(reports.last(), Some(&(length, length)));
}

#[test]
fn search_comes_near_the_gap_count() {
    let stack = random(500, 1);
    let solution = solve(&stack, &by(Strategy::Search).nodes(10_000_000));
    assert!(solution.length() * 100 <= stack.gaps() * 104, "{}", solution.length());
}

#[test]
fn random_stacks_of_100_come_within_a_flip_of_their_gaps() {
    let (stacks, options) = (12, Options::new().nodes(40_000_000));
    let waste = |stack: Stack| solve(&stack, &options).length() - stack.gaps();
    let total: usize = (0..stacks).map(|seed| waste(random(100, seed))).sum();
    assert!(total as f64 <= 1.1 * stacks as f64, "{total} flips over the gaps");
}

#[test]
fn stacks_of_many_gaps_are_proved_alike_on_one_thread_and_on_several() {
    let several = by(Strategy::Optimal).threads(Threads::new(3).unwrap());
    for stack in (0..4).map(|seed| random(80, seed)) {
        let alone = solve(&stack.inverse(), &by(Strategy::Optimal).threads(Threads::ONE));
        assert_eq!(solve(&stack, &several).lower_bound(), alone.length(), "{stack}");
    }
}

#[test]
fn every_strategy_sorts_the_largest_stacks() {
    for stack in [random(MAX_SIZE, 1), pairs(MAX_SIZE as i32)] {
        for &strategy in Strategy::ALL {
            solve(&stack, &by(strategy).nodes(100_000));
        }
    }
    let near = Stack::sorted(MAX_SIZE).unwrap().apply(&[9000, 17, 4000, 9999]).unwrap();
    assert_eq!(distance(&near), 4);
}

#[test]
fn long_stacks_are_sorted_by_the_same_rules_as_short_ones() {
    let mut rng = Rng::from_seed(3);
    let shapes = [(300, 1..3), (200, 2..3), (100, 1..9), (12, 1..200), (3, 100..400)];
    let backward_runs = shapes
        .iter()
        .cycle()
        .take(40)
        .map(|(runs, lengths)| backward_runs(*runs, lengths.clone(), &mut rng));
    let sized = (254..=258).chain(318..=322).flat_map(|size| [random(size, 1), pairs(size as i32)]);
    for stack in backward_runs.chain(sized) {
        let solution = solve(&stack, &by(Strategy::Heuristic));
        assert_eq!(solution, Strategy::Heuristic.solve(&stack, Budget::new()), "{stack}");
        let mut stack = stack;
        for (&flip, &reason) in solution.flips().iter().zip(solution.reasons()) {
            let hint = stack.hint().unwrap();
            assert_eq!((hint.flip(), hint.reason()), (flip, reason), "{stack}");
            stack.flip(flip).unwrap();
        }
    }
}

#[test]
fn a_search_looks_at_the_clock_after_little_work() {
    for stack in [pairs(200), pairs(2000), random(100, 1), random(2000, 1)] {
        for strategy in [Strategy::Search, Strategy::Optimal] {
            let looks = AtomicUsize::new(0);
            let time_is_up = || looks.fetch_add(1, Ordering::Relaxed) >= 3000;
            let nodes = strategy.solve(&stack, Budget::new().until(&time_is_up)).nodes();
            let looks = looks.into_inner() as u64;
            assert!(looks < 3005 && nodes < looks * 12_000, "{nodes} nodes, {looks} looks");
        }
    }
}

#[test]
fn a_comparison_gives_what_each_strategy_gives_alone() {
    for stack in [pairs(40), random(300, 1), Stack::sorted(3).unwrap()] {
        for (strategy, solution) in reverse::compare(&stack, &Control::new().nodes(50_000)) {
            assert_eq!(solution, solve(&stack, &by(strategy).nodes(50_000)));
        }
    }
}

#[test]
fn the_searches_of_a_comparison_share_its_time() {
    // The first search to look at the clock uses all the time up.
    let (time, once) = (Duration::from_millis(100), std::sync::Once::new());
    let control = Control::new().time(time).stop_when(move || {
        once.call_once(|| std::thread::sleep(time));
        false
    });
    assert!(reverse::compare(&pairs(60), &control).iter().all(|(_, found)| found.nodes() == 0));
}

#[test]
fn a_comparison_covers_every_stack_or_says_why_not() {
    let columns = reverse::compare_all(5, &Control::new()).unwrap();
    assert!(columns.iter().all(|(_, histogram)| histogram.total() == 120));
    assert_eq!(columns[3].1.counts(), [1, 4, 12, 35, 48, 20]);
    for size in [0, reverse::MAX_COMPARE_SIZE + 1, usize::MAX] {
        assert_eq!(reverse::compare_all(size, &Control::new()), Err(CompareError::Size(size)));
    }
    let stopped = reverse::compare_all(9, &Control::new().stop_when(|| true));
    assert!(matches!(stopped, Err(CompareError::Unfinished { done: 0, total: 362_880, .. })));
}

fn stacks(most: u16) -> impl proptest::strategy::Strategy<Value = Stack> {
    let shuffled = |size| Just((0..size).collect::<Vec<u16>>()).prop_shuffle();
    (1..=most).prop_flat_map(shuffled).prop_map(|numbers| Stack::from_numbers(numbers).unwrap())
}

proptest! {
    #[test]
    fn a_flip_undoes_itself(stack in stacks(300), count: usize) {
        let count = 1 + count % stack.size();
        prop_assert_eq!(stack.apply(&[count, count]), Ok(stack));
    }

    #[test]
    fn a_stack_and_its_inverse_are_equally_far(stack in stacks(40)) {
        prop_assert_eq!(distance(&stack), distance(&stack.inverse()));
    }

    #[test]
    fn no_bound_exceeds_the_distance(stack in stacks(40), nodes in 0..30_000_u64) {
        let distance = distance(&stack);
        prop_assert!((stack.gaps()..=distance).contains(&stack.lower_bound()));
        prop_assert!(solve(&stack, &Options::new().nodes(nodes)).lower_bound() <= distance);
    }

    #[test]
    fn every_strategy_sorts(stack in stacks(300)) {
        for &strategy in Strategy::ALL {
            prop_assert!(solve(&stack, &by(strategy).nodes(20_000)).length() <= 3 * stack.size());
        }
    }
}
