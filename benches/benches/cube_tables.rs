//! Two-phase search with large tables. Its peer is a program that must be run beside this one.
//!
//! ```text
//! cargo bench --bench cube_tables -- two-phase
//! cargo bench --bench cube_tables -- metrics [MEMORY]
//! ```
//!
//! Tables come from the usual cache, and loading them is not timed. Add `shared` to map them.

use std::time::Duration;

use puzzle_benches::{Timings, data};
use puzzle_core::cube::cache::{Cache, Loading};
use puzzle_core::cube::{Cube, Face, Metric, Options, Solution, Solver};
use puzzle_core::{Threads, units};

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut words: Vec<_> = arguments.iter().map(String::as_str).collect();
    let shared = words.pop_if(|word| *word == "shared").is_some();
    let solver = Solver::with_cache(Cache::new().loading(if shared {
        Loading::Shared
    } else {
        Loading::Private
    }));
    let within = |memory| Options::new().memory(units::parse_size(memory).unwrap());
    match words[..] {
        ["two-phase"] => two_phase(&solver, &within("700MB")),
        ["metrics"] => metrics(&solver, &Options::new()),
        ["metrics", memory] => metrics(&solver, &within(memory)),
        _ => println!("give two-phase, or metrics [MEMORY]"),
    }
}

fn two_phase(solver: &Solver, options: &Options) {
    let alone = options.clone().threads(Threads::ONE);
    random_cubes("<= 20 moves, 1 thread", solver, &alone.clone().max_length(20), 2000);
    random_cubes("<= 19 moves, 1 thread", solver, &alone.max_length(19), 200);
    let timed = options.clone().threads(Threads::new(2).unwrap()).time(Duration::from_millis(10));
    random_cubes("10 ms, 2 threads", solver, &timed, 500);
}

fn metrics(solver: &Solver, options: &Options) {
    let timed = options.clone().threads(Threads::ONE).time(Duration::from_millis(100));
    for metric in [Metric::Qtm, Metric::Axial, Metric::AxialQtm] {
        random_cubes(metric.name(), solver, &timed.clone().metric(metric), 200);
    }
    random_cubes("five faces", solver, &timed.without(Face::B), 200);
}

fn random_cubes(label: &str, solver: &Solver, options: &Options, count: usize) {
    solver.prepare(options).unwrap();
    let mut timings = Timings::default();
    let solve = |stickers: &String| timed(solver, stickers, options, &mut timings).length();
    let moves: usize = data("cubes-random.txt")[..count].iter().map(solve).sum();
    println!(
        "{label:<24} {count:>5} cubes {:>9.3} ms {:>7.3} moves",
        timings.mean_ms(),
        moves as f64 / count as f64
    );
}

fn timed(solver: &Solver, stickers: &str, options: &Options, timings: &mut Timings) -> Solution {
    let cube = Cube::from_stickers(stickers).unwrap();
    let solution = timings.time(|| solver.solve(cube, options)).unwrap();
    assert!(cube.apply(&solution).is_solved());
    solution
}
