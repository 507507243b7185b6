//! The Rust side of `benches/python/speed.py`: solves the cubes on standard input as one batch, and
//! prints the seconds that it took.

use std::error::Error;
use std::time::Instant;

use puzzle_core::cube::{Cube, Options, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let cubes: Vec<Cube> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let solve = |cubes: &[Cube]| Solver::shared().solve_many(cubes.to_vec(), &Options::new());
    // The first solves bring the built-in tables into memory, as they have in the Python process.
    solve(&cubes[..cubes.len().min(200)]);
    let start = Instant::now();
    let answers = solve(&cubes);
    println!("{}", start.elapsed().as_secs_f64());
    assert!(answers.len() == cubes.len() && answers.iter().all(Result::is_ok));
    Ok(())
}
