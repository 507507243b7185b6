//! REVERSE on one thread: `cargo bench -p puzzle-benches --bench reverse -- [PART]...`.

mod baseline;

use std::time::Duration;

use puzzle_benches::{Timings, data};
use puzzle_core::reverse::{self, Options, Solution, Stack, Strategy};
use puzzle_core::{Rng, Threads};

const PARTS: [(&str, fn()); 7] = [
    ("random-60", || beside_the_baseline("stacks-random-60.tsv")),
    ("hard-20", || beside_the_baseline("stacks-hard-20.tsv")),
    ("hard-28", || alone(data("stacks-hard-28.txt").iter().map(|line| stack(line)))),
    ("random-100", || alone(random(100, 20))),
    ("auto-100", auto),
    ("pairs", pairs),
    ("search-500", search),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            println!("{name}");
            part();
        }
    }
}

fn beside_the_baseline(file: &str) {
    let (mut ours, mut plain) = (Timings::default(), Timings::default());
    for line in data(file) {
        let (text, length) = line.split_once('\t').expect("a stack and its length");
        let (stack, length) = (stack(text), length.parse::<usize>().expect("a length"));
        assert_eq!(plain.time(|| baseline::distance(&stack)), length);
        assert_eq!(prove(&stack, &mut ours).length(), length);
    }
    print("plain IDA*", &plain);
    print("optimal", &ours);
    println!("  {:.1} times as fast", plain.mean_ms() / ours.mean_ms());
}

fn alone(stacks: impl Iterator<Item = Stack>) {
    let mut timings = Timings::default();
    let proved = stacks.filter(|stack| prove(stack, &mut timings).is_optimal()).count();
    print(&format!("{proved} proved"), &timings);
}

/// `2 1 4 3 6 5` and so on.
fn pairs() {
    for size in [20, 24] {
        let stack = Stack::from_numbers((0..size).map(|place| place ^ 1)).expect("a stack");
        let mut timings = Timings::default();
        let length = prove(&stack, &mut timings).length();
        println!("  size {size}: {length} flips, {:.0} ms", timings.mean_ms());
    }
}

/// The default strategy in its default time.
fn auto() {
    const STACKS: u64 = 100;
    let (mut waste, mut proved) = (0, 0);
    for stack in random(100, STACKS) {
        let solution = reverse::solve(&stack, &one_thread(Strategy::Auto));
        check(&stack, &solution);
        waste += solution.length() - stack.gaps();
        proved += usize::from(solution.is_optimal());
    }
    println!("  {:.2} flips over the gaps, {proved} proved", waste as f64 / STACKS as f64);
}

fn search() {
    let options = one_thread(Strategy::Search).time(Duration::from_secs(1));
    let (mut flips, mut gaps) = (0, 0);
    for stack in random(500, 10) {
        let solution = reverse::solve(&stack, &options);
        check(&stack, &solution);
        flips += solution.length();
        gaps += stack.gaps();
    }
    println!("  {flips} flips for {gaps} gaps: {:.4}", flips as f64 / gaps as f64);
}

fn prove(stack: &Stack, timings: &mut Timings) -> Solution {
    let solution = timings.time(|| reverse::solve(stack, &one_thread(Strategy::Optimal)));
    assert!(solution.is_optimal());
    check(stack, &solution);
    solution
}

fn check(stack: &Stack, solution: &Solution) {
    assert!(stack.apply(solution.flips()).is_ok_and(|end| end.is_sorted()));
}

fn one_thread(strategy: Strategy) -> Options {
    Options::new().strategy(strategy).threads(Threads::ONE)
}

fn stack(text: &str) -> Stack {
    text.parse().expect("a stack")
}

fn random(size: usize, count: u64) -> impl Iterator<Item = Stack> {
    (0..count).map(move |seed| Stack::random(size, &mut Rng::from_seed(seed)).expect("a fair size"))
}

fn print(label: &str, timings: &Timings) {
    let (mean, median, worst) =
        (timings.mean_ms(), timings.percentile_ms(50), timings.percentile_ms(100));
    println!("  {label:12} mean {mean:9.3} ms, median {median:9.3} ms, worst {worst:9.3} ms");
}
