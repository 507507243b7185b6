//! A robot's plans beside the baseline: the default solution, planned as well as it can be.
//!
//! Each cube gets a new solver, so its time includes making the tables.

use clap::Parser;
use puzzle_benches::{Timings, data};
use puzzle_core::Configurable;
use puzzle_core::cube::robot::{BUILT_IN, Robot};
use puzzle_core::cube::{self, Cube, Options, Solver};

#[derive(Parser)]
struct Args {
    /// Built-in robots or robot files [default: all that are built in]
    robots: Vec<String>,
    /// How many of the random cubes to solve
    #[arg(long, default_value_t = 30)]
    cubes: usize,
    /// An option of each solve
    #[arg(long, value_name = "NAME=VALUE", default_values = ["time=2s", "threads=1"])]
    set: Vec<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Args { mut robots, cubes, set, .. } = Args::parse();
    if robots.is_empty() {
        robots = BUILT_IN.iter().map(ToString::to_string).collect();
    }
    let options = set.iter().try_fold(Options::new(), |options, setting| {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        options.set(name, value)
    })?;

    println!(
        "| Robot | Baseline | Plan | Ratio | Actions | Time a cube |\n|---|--:|--:|--:|--:|--:|"
    );
    for robot in robots.iter().map(Robot::load) {
        let robot = robot?;
        let options = options.clone().robot(robot.clone());
        let (mut baseline, mut seconds, mut actions) = (0.0, 0.0, 0);
        let mut timings = Timings::default();
        for stickers in data("cubes-random.txt").iter().take(cubes) {
            let cube = Cube::from_stickers(stickers)?;
            baseline += baseline_seconds(&robot, cube)?;
            let solution = timings.time(|| Solver::new().solve(cube, &options))?;
            let plan = solution.plan().ok_or("a robot's solution has a plan")?;
            assert!(cube.apply(plan.moves()).is_solved(), "{stickers}");
            seconds += plan.seconds();
            actions += plan.actions().len();
        }
        let mean = |total: f64| total / timings.count() as f64;
        println!(
            "| {} | {:.2} s | {:.2} s | {:.3} | {:.1} | {:.0} ms |",
            robot.name(),
            mean(baseline),
            mean(seconds),
            seconds / baseline,
            mean(actions as f64),
            timings.mean_ms(),
        );
    }
    Ok(())
}

/// The plan of the default solution or, for a robot that cannot make it, of the one without U.
fn baseline_seconds(robot: &Robot, cube: Cube) -> Result<f64, Box<dyn std::error::Error>> {
    let plan = match robot.plan(&cube::solve(cube, &Options::new())?) {
        Ok(plan) => plan,
        Err(_) => robot.plan(&cube::solve(cube, &Options::new().without(cube::Face::U))?)?,
    };
    Ok(plan.seconds())
}
