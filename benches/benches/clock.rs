//! How far a search goes past its time, on the inputs whose first answer is hardest to find.

use std::time::{Duration, Instant};

use puzzle_core::Rng;
use puzzle_core::cube::{self, Cube, Face, Metric};
use puzzle_core::reverse::{self, Stack};

const TIMES: [Duration; 2] = [Duration::ZERO, Duration::from_millis(10)];

const PATTERNS: [&str; 4] = [
    "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
    "U2 D2 R2 L2 F2 B2",
    "F L F U' R U F2 L2 U' L' B D' B' L2 U",
    "B",
];

fn main() {
    let mut rng = Rng::from_seed(1);
    let patterns = PATTERNS.map(|moves| Cube::from_moves(moves).unwrap());
    let cubes: Vec<_> =
        patterns.into_iter().chain((0..100).map(|_| Cube::random(&mut rng))).collect();
    let solver = cube::Solver::new();
    for &metric in Metric::ALL {
        let six = cube::Options::new().metric(metric);
        solver.prepare(&six).unwrap();
        for (faces, options) in [(6, six.clone()), (5, six.without(Face::B))] {
            report(&format!("{metric}, {faces} faces"), &cubes, |&cube, time| {
                let solution = solver.solve(cube, &options.clone().time(time)).unwrap();
                move || assert!(cube.apply(&solution).is_solved())
            });
        }
    }

    let swapped: Vec<u16> = (0..reverse::MAX_SIZE as u16).map(|place| (place ^ 1) + 1).collect();
    let mut shuffled = swapped.clone();
    rng.shuffle(&mut shuffled);
    let stack = |numbers: Vec<u16>| format!("{numbers:?}").parse::<Stack>().unwrap();
    report("10,000 pancakes", &[swapped, shuffled].map(stack), |stack, time| {
        let solution = reverse::solve(stack, &reverse::Options::new().time(time));
        let stack = stack.clone();
        move || assert!(stack.apply(solution.flips()).unwrap().is_sorted())
    });
}

/// Prints the worst overrun for each time. `solve` gives back the check of its answer.
fn report<T, C: FnOnce()>(name: &str, inputs: &[T], solve: impl Fn(&T, Duration) -> C) {
    let worst = TIMES.map(|time| {
        let overrun = |input| {
            let start = Instant::now();
            let check = solve(input, time);
            let overrun = start.elapsed().saturating_sub(time);
            check();
            overrun
        };
        inputs.iter().map(overrun).max().unwrap_or_default()
    });
    println!("{name:20} worst overrun of {TIMES:?}: {worst:.1?}");
}
