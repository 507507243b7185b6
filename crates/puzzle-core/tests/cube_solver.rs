//! The cube's `Solver`: options, threads, vector code, and the choice of tables.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use proptest::prelude::*;
use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::search::{Search, Table};
use puzzle_core::cube::{
    self, Amount, Cube, Face, Method, Metric, Options, Scrambler, Size, Solver, Turn,
};
use puzzle_core::{Activity, Budget, Diagnostic, Rng, Threads, system};

fn random(seed: u64) -> Cube {
    Cube::random(&mut Rng::from_seed(seed))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_vector_path_equals_the_portable_path(seed: u64) {
        let solve = |budget| Search::new().solve(&random(seed), budget);
        prop_assert_eq!(solve(Budget::new().simd(system::simd())), solve(Budget::new()));
    }

    #[test]
    fn solves_to_another_state(seed: u64) {
        let (cube, target) = (random(seed), random(!seed));
        for method in [Method::Short, Method::Layers] {
            prop_assert_eq!(cube.apply(&cube::solve(cube, &Options::new().method(method).to(target)).unwrap()), target);
        }
    }
}

#[test]
fn a_compact_table_is_the_same_on_any_threads_and_path() {
    let table = Table::compact(Metric::Axial).unwrap();
    let [mut alone, mut together] = [0, 0xff].map(|junk| vec![junk; table.bytes() as usize]);
    table.build(&mut alone, Budget::new()).unwrap();
    let control = puzzle_core::Control::new().threads(Threads::new(3).unwrap());
    control.run(|budget| table.build(&mut together, budget)).unwrap();
    assert!(alone == together);
}

#[test]
fn an_easy_cube_needs_no_table_and_a_stopped_build_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::with_cache(Cache::at(folder.path()));
    let easy = Cube::from_moves("R U F2 L' D B R2 U' F L2 D'").unwrap();
    for options in [Options::new().optimal(true), Options::new().memory(700_000_000)] {
        assert!(solver.solve(easy, &options).unwrap().is_optimal());
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let building = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&building);
    let options = (Options::new().optimal(true).nodes(u64::MAX))
        .on_progress(move |progress| seen.store(progress.activity == Activity::Building, Relaxed))
        .stop_when(move || building.load(Relaxed));
    let solution = solver.solve(random(1), &options).unwrap();
    assert!(random(1).apply(&solution).is_solved() && !solution.is_optimal());
    assert!(Table::all().all(|table| !Cache::at(folder.path()).has(table)));
}

#[test]
fn memory_that_is_not_there_is_refused_before_any_work() {
    let kind = |options: Options| cube::solve(Cube::SOLVED, &options).unwrap_err().kind();
    assert_eq!(kind(Options::new().memory(1 << 60)), "not_enough_memory");
    assert_eq!(kind(Options::new().optimal(true).memory(1 << 20)), "too_little_memory");
}

#[test]
fn tables_stay_within_the_budget() {
    for (&metric, optimal) in
        Metric::ALL.iter().flat_map(|metric| [(metric, false), (metric, true)])
    {
        for memory in (25..36).map(|power| 1 << power) {
            let tables =
                Options::new().metric(metric).optimal(optimal).memory(memory).tables().unwrap();
            assert!(tables.iter().map(|table| table.bytes()).sum::<u64>() <= memory);
        }
    }
}

#[test]
fn time_always_gives_an_answer_and_a_limit_may_not() {
    let no_time = Options::new().time(Duration::ZERO);
    assert!(random(4).apply(&cube::solve(random(4), &no_time).unwrap()).is_solved());
    assert_eq!(
        cube::solve(random(4), &no_time.max_length(16)).unwrap_err().kind(),
        "out_of_budget"
    );
}

#[test]
fn a_batch_keeps_its_order_and_its_failures() {
    let cubes: Vec<_> = (0..40)
        .map(|seed| if seed % 2 == 0 { random(seed) } else { Cube::SOLVED.turn(Turn::ALL[3]) })
        .collect();
    let options = Options::new().max_length(6).threads(Threads::new(3).unwrap());
    let kinds: Vec<_> = Solver::new()
        .solve_many(cubes, &options)
        .iter()
        .map(|result| result.as_ref().map_or_else(Diagnostic::kind, |_| "solved"))
        .collect();
    assert_eq!(kinds, ["no_solution", "solved"].repeat(20));
}

#[test]
fn solutions_are_ranked_by_the_callers_cost() {
    let cost = |turn: Turn| if turn.amount == Amount::Half { 1.7 } else { 1.0 };
    let ranked =
        Solver::new().solutions(random(5), &Options::new().count(30).rank_by(cost)).unwrap();
    assert_eq!(ranked.iter().map(ToString::to_string).collect::<HashSet<_>>().len(), 30);
    assert!(ranked.iter().map(|solution| solution.iter().map(cost).sum::<f64>()).is_sorted());
}

#[test]
fn options_without_a_meaning_together_are_refused() {
    let layers = Options::new().method(Method::Layers);
    for options in [
        layers.clone().optimal(true),
        layers.without(Face::B),
        Options::new().to(PocketCube::SOLVED),
    ] {
        assert_eq!(cube::solve(Cube::SOLVED, &options).unwrap_err().kind(), "conflicting_options");
    }
    assert_eq!(Options::new().count(0).check(Size::Three).unwrap_err().kind(), "bad_count");
}

#[test]
fn a_seed_gives_the_same_scrambles_on_any_threads() {
    let on = |threads| {
        Scrambler::new()
            .seed(9)
            .control(puzzle_core::Control::new().threads(threads))
            .scrambles(30)
            .unwrap()
    };
    let scrambles = on(Threads::ONE);
    assert_eq!(scrambles, on(Threads::new(3).unwrap()));
    for scramble in scrambles {
        assert_eq!(scramble.cube(), Cube::SOLVED.apply(scramble.turns()).into());
        assert!(scramble.turns().len() <= 21);
    }
    assert_ne!(Scrambler::new().scramble().unwrap(), Scrambler::new().scramble().unwrap());
}
