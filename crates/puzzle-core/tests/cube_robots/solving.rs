//! The search for quick plans, each of which is replayed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::robot::{BUILT_IN, Robot};
use puzzle_core::cube::{self, Cube, Face, Input, Options, Size, Solver};
use puzzle_core::{Activity, Configurable, Diagnostic, Rng};

use crate::simulator::{Simulator, held_any_way, is_solved};
use crate::{random_cubes, robot, with_moves};

/// The seconds of the plan for `cube`, which is checked.
fn seconds(robot: &Robot, cube: impl Into<Input>, options: &Options) -> f64 {
    let input: Input = cube.into();
    let solution = cube::solve(input.clone(), &options.clone().robot(robot.clone())).unwrap();
    let (plan, cube) = (solution.plan().unwrap(), input.cube());
    assert!(is_solved(&Simulator::new(robot, cube.size().stickers()).replay(plan, &cube)));
    assert!(cube.apply(solution.moves()).is_solved() && cube.apply(&solution).is_solved());
    plan.seconds()
}

fn baseline(robot: &Robot, cube: Cube) -> f64 {
    let plan = |options| robot.plan(&cube::solve(cube, &options).unwrap());
    plan(Options::new()).or_else(|_| plan(Options::new().without(Face::U))).unwrap().seconds()
}

#[test]
fn every_built_in_robot_beats_the_plan_of_a_short_solution() {
    for robot in BUILT_IN.iter().map(|name| robot(name)) {
        let times = random_cubes(3).into_iter().map(|cube| {
            let times = [seconds(&robot, cube, &Options::new()), baseline(&robot, cube)];
            assert!(times[0] <= times[1]);
            times
        });
        let [found, planned] = times.fold([0.0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        assert!(found < 0.93 * planned, "{robot:?}: {found} against {planned}");
    }
}

#[test]
fn any_budget_gives_a_plan_and_nodes_repeat_it() {
    let (holder, cube) = (robot("holder"), random_cubes(1)[0]);
    for options in [Options::new().nodes(0), Options::new().time(Duration::ZERO).memory(0)] {
        assert!(seconds(&holder, cube, &options) <= baseline(&holder, cube));
    }
    let threads = Options::new().time(Duration::from_millis(300)).set("threads", "3").unwrap();
    assert!(seconds(&holder, cube, &threads) <= baseline(&holder, cube));

    let options = Options::new().robot(holder).nodes(3_000_000).memory(32 << 20);
    let solve = |solver: &Solver| solver.solve(cube, &options).unwrap();
    assert_eq!(solve(&Solver::new()), solve(Solver::shared()));
}

#[test]
fn a_stop_gives_the_best_plan_so_far() {
    for activity in [Activity::Building, Activity::Searching] {
        let stop = Arc::new(AtomicBool::new(false));
        let seen = Arc::clone(&stop);
        let options = (Options::new().robot(robot("flipper")).memory(4 << 20))
            .time(Duration::from_secs(3600))
            .on_progress(move |progress| _ = seen.fetch_or(progress.activity == activity, Relaxed))
            .stop_when(move || stop.load(Relaxed));
        let solution = Solver::new().solve(random_cubes(1)[0], &options).unwrap();
        assert!(solution.was_cut_short() && random_cubes(1)[0].apply(&solution).is_solved());
    }
}

#[test]
fn the_pocket_cube_gets_a_proof() {
    let rng = &mut Rng::from_seed(1);
    for robot in BUILT_IN.iter().map(|name| robot(name)) {
        let cube = PocketCube::random(rng);
        let solution = cube::solve(cube, &Options::new().robot(robot.clone())).unwrap();
        assert!(solution.is_optimal() && !solution.was_cut_short());
        let hurried = seconds(&robot, cube, &Options::new().nodes(0));
        assert!(seconds(&robot, cube, &Options::new()) <= hurried);
    }
}

#[test]
fn a_plan_ends_at_the_target_held_some_way() {
    let (flipper, cubes) = (robot("flipper"), random_cubes(2));
    let pockets: Vec<Input> = cubes.iter().map(|&cube| PocketCube::from(cube).into()).collect();
    for pair in [vec![cubes[0].into(), cubes[1].into()], pockets] {
        let options = Options::new().robot(flipper.clone()).to(pair[1].clone());
        let solution = cube::solve(pair[0].clone(), &options).unwrap();
        let [start, target] = [0, 1].map(|at| pair[at].cube().to_string());
        let end = Simulator::new(&flipper, start.len()).replay(solution.plan().unwrap(), &start);
        assert!(held_any_way(&end).any(|held| held.iter().collect::<String>() == target));
    }
}

#[test]
fn a_robot_with_few_moves_solves_what_it_can_and_refuses_the_rest() {
    let two_faces = with_moves(&[("R", 1.0), ("U", 1.0), ("U'", 1.0)]);
    let within = Cube::from_moves("(R U2 R' U R2 U')7 R U (R2 U2 R')4").unwrap();
    assert!(seconds(&two_faces, within, &Options::new()) > 0.0);

    let refusal = |robot: &Robot, cube: Input| {
        let error = cube::solve(cube, &Options::new().robot(robot.clone())).unwrap_err();
        assert_eq!(error.kind(), "unreachable");
        error.to_string()
    };
    let cube = Cube::from_moves("F").unwrap();
    let expected = "the robot \"robot\" cannot solve this cube: it can turn only U R";
    assert_eq!(refusal(&two_faces, cube.into()), expected);
    assert_eq!(refusal(&two_faces, PocketCube::from(cube).into()), expected);
    assert!(refusal(&with_moves(&[("x", 1.0)]), cube.into()).ends_with("it can turn no face"));
    let half_turns = with_moves(&[("x", 1.0), ("y", 1.0), ("D2", 1.0)]);
    assert!(refusal(&half_turns, cube.into()).ends_with("do not combine in that way"));
    assert!(refusal(&half_turns, PocketCube::from(cube).into()).contains("do not combine"));
    assert!(seconds(&half_turns, Cube::SOLVED, &Options::new()) == 0.0);
}

#[test]
fn a_robot_that_cannot_make_most_solutions_still_gets_one() {
    // With no spin, the holder can only turn to and fro, and that reaches few cubes.
    let holder = robot("holder").to_json();
    let lines = holder.lines().map(|line| line.replace(r#""moves": "y2""#, r#""moves": "z2 D2""#));
    let spins =
        lines.map(|line| line.replace(r#""y'""#, r#""z D""#).replace(r#""y""#, r#""z D'""#));
    let robot = robot(&spins.collect::<String>());
    let within = Cube::from_moves("(R U' F D' L B' U R' D' F L' B R' U F' L D' R)3 B U'").unwrap();
    assert!(seconds(&robot, within, &Options::new()) > 0.0);
    let error = cube::solve(Cube::from_moves("R U").unwrap(), &Options::new().robot(robot));
    assert_eq!(error.unwrap_err().kind(), "unreachable");
}

#[test]
fn options_that_a_robot_cannot_obey_are_refused() {
    let all = "max_length=20 optimal=true count=2 metric=qtm without=B moves=R costs=R=2 auf=true \
               goal=cross method=layers";
    for (name, value) in all.split_whitespace().map(|it| it.split_once('=').unwrap()) {
        let options = Options::new().robot(robot("flipper")).set(name, value).unwrap();
        assert!(options.check(Size::Three).unwrap_err().to_string().contains("robot"), "{name}");
    }
}
