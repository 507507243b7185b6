//! The built-in cube solver beside the `min2phase` crate, in one run and on the same cubes.
//!
//! The two take turns in short rounds, so that a noisy machine slows both alike.

use std::env;
use std::hint::black_box;
use std::process::{Command, Stdio};

use puzzle_benches::{Timings, built_command, data};
use puzzle_core::Threads;
use puzzle_core::cube::{self, Cube, Options, Solver};

const CUBES: usize = 2000;
const ROUND: usize = 100;
/// Given to this program, so that it is the peer's whole process.
const AS_PEER: &str = "--as-peer";

fn main() {
    if let [_, flag, stickers] = &env::args().collect::<Vec<_>>()[..]
        && flag == AS_PEER
    {
        return println!("{}", min2phase::solve(stickers, 21));
    }
    let cubes = data("cubes-random.txt");
    println!("{:<38} {:>12} {:>12} {:>8}", "", "min2phase", "puzzles", "ratio");
    for max_length in [20, 21] {
        let [peer, ours] = solves(&cubes[..CUBES], max_length);
        row(&format!("mean, <= {max_length} moves"), peer.mean_ms(), ours.mean_ms());
        row(
            &format!("99th percentile, <= {max_length} moves"),
            peer.percentile_ms(99),
            ours.percentile_ms(99),
        );
    }
    let [peer, ours] = processes(&cubes[..50]);
    row("whole process, <= 21 moves", peer.mean_ms(), ours.mean_ms());

    let [one, two] = batches(&cubes);
    println!("\n{:<38} {:>12} {:>12} {:>8}", "", "1 thread", "2 threads", "ratio");
    row("batch of 2,000", one.mean_ms(), two.mean_ms());
}

fn row(label: &str, slow: f64, fast: f64) {
    println!("{label:<38} {slow:>9.3} ms {fast:>9.3} ms {:>7.2}x", slow / fast);
}

/// Each side goes from stickers to the text of a solution, which is then checked.
fn solves(cubes: &[String], max_length: u8) -> [Timings; 2] {
    let options = Options::new().max_length(max_length.into()).threads(Threads::ONE);
    let peer = |stickers: &String| min2phase::solve(stickers, max_length);
    let ours = |stickers: &String| {
        cube::solve(Cube::from_stickers(stickers).unwrap(), &options).unwrap().to_string()
    };
    // The peer makes its tables in its first solve.
    black_box(peer(&cubes[0]));
    let mut timings = [Timings::default(), Timings::default()];
    for round in cubes.chunks(ROUND) {
        for (timings, solve) in timings.iter_mut().zip([&peer as &dyn Fn(&String) -> String, &ours])
        {
            for stickers in round {
                check(stickers, &timings.time(|| solve(stickers)), max_length);
            }
        }
    }
    timings
}

fn processes(cubes: &[String]) -> [Timings; 2] {
    let commands = [
        (env::current_exe().unwrap(), vec![AS_PEER]),
        (built_command(), vec!["cube", "solve", "--max-length", "21"]),
    ];
    let mut timings = [Timings::default(), Timings::default()];
    for stickers in cubes {
        for (timings, (program, arguments)) in timings.iter_mut().zip(&commands) {
            let mut command = Command::new(program);
            command.args(arguments).arg(stickers).stdin(Stdio::null());
            let output = timings.time(|| command.output().unwrap());
            check(stickers, &String::from_utf8(output.stdout).unwrap(), 21);
        }
    }
    timings
}

fn batches(cubes: &[String]) -> [Timings; 2] {
    let mut timings = [Timings::default(), Timings::default()];
    for batch in cubes.chunks(CUBES) {
        let batch: Vec<_> =
            batch.iter().map(|stickers| Cube::from_stickers(stickers).unwrap()).collect();
        for (timings, threads) in timings.iter_mut().zip(1..) {
            let options = Options::new().threads(Threads::new(threads).unwrap());
            let results =
                timings.time(|| Solver::shared().solve_many(batch.iter().copied(), &options));
            assert!(results.into_iter().all(|result| result.unwrap().length() <= 20));
        }
    }
    timings
}

fn check(stickers: &str, moves: &str, max_length: u8) {
    assert!(Cube::from_stickers(stickers).unwrap().apply_text(moves).unwrap().is_solved());
    assert!(moves.split_whitespace().count() <= max_length.into());
}
