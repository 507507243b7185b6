//! Optimal search. Its peers are programs that must be run beside this one.
//!
//! Tables come from the usual cache, and loading them is not timed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use clap::Parser;
use puzzle_benches::{Timings, data};
use puzzle_core::cube::{Cube, Metric, Options, Solver};
use puzzle_core::{Threads, units};

#[derive(Parser)]
struct Arguments {
    /// Take only the rows that give one of these lengths
    lengths: Vec<usize>,
    /// Stickers or a scramble on each line, and maybe a tab and its length [default: data/cubes-optimal.tsv]
    #[arg(long)]
    file: Option<PathBuf>,
    /// Take only this many rows
    #[arg(long)]
    first: Option<usize>,
    #[arg(long, value_parser = units::parse_size)]
    memory: Option<u64>,
    #[arg(long, default_value = "htm")]
    metric: Metric,
    #[arg(long)]
    threads: Option<Threads>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// The nodes at the last report of progress, which is within a million of the end. A node of a proof
/// is one read of the table.
static NODES: AtomicU64 = AtomicU64::new(0);

fn main() {
    let arguments = Arguments::parse();
    let options = Options::new()
        .optimal(true)
        .metric(arguments.metric)
        .threads(arguments.threads.unwrap_or_default())
        .on_progress(|progress| NODES.store(progress.done, Relaxed));
    let options = arguments.memory.into_iter().fold(options, Options::memory);
    let solver = Solver::new();
    solver.prepare(&options).unwrap();

    let mut by_length = BTreeMap::<usize, Timings>::new();
    let (mut all, mut all_nodes) = (Timings::default(), 0);
    for (row, (cube, expected)) in rows(&arguments).into_iter().enumerate() {
        NODES.store(0, Relaxed);
        let solution = all.time(|| solver.solve(cube, &options)).unwrap();
        let (length, nodes, time) = (solution.length(), NODES.load(Relaxed), all.last());
        assert!(cube.apply(&solution).is_solved() && solution.is_optimal(), "{cube}");
        assert!(expected.is_none_or(|expected| expected == length), "{cube}: {solution}");
        println!("row {row:>3}: {length:>2} moves {time:>10.3?} {nodes:>12} nodes");
        by_length.entry(length).or_default().push(time);
        all_nodes += nodes;
    }
    for (length, timings) in by_length {
        println!("{length:>2} moves: {:>4} cubes {:>12.3} ms", timings.count(), timings.mean_ms());
    }
    let nodes = all_nodes / all.count().max(1) as u64;
    println!("     all: {:>4} cubes {:>12.3} ms {nodes:>12} nodes", all.count(), all.mean_ms());
}

/// The cubes that were asked for, each with its length if the file gives it.
fn rows(arguments: &Arguments) -> Vec<(Cube, Option<usize>)> {
    let text = match &arguments.file {
        Some(path) => std::fs::read_to_string(path).unwrap(),
        None => data("cubes-optimal.tsv").join("\n"),
    };
    let read = |line: &str| {
        let mut cells = line.split('\t');
        let text = cells.next().unwrap();
        let cube = text.parse().unwrap_or_else(|_| Cube::from_moves(text).unwrap());
        (cube, cells.next().map(|length| length.parse().unwrap()))
    };
    let is_wanted = |length: &Option<usize>| {
        arguments.lengths.is_empty() || length.is_some_and(|it| arguments.lengths.contains(&it))
    };
    let rows = text.lines().map(read).filter(|(_, length)| is_wanted(length));
    rows.take(arguments.first.unwrap_or(usize::MAX)).collect()
}
