//! The cube's `Solver`: options, threads, vector code, and the smallest tables.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use proptest::prelude::*;
use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::search::{Search, Table};
use puzzle_core::cube::{
    self, Amount, Cube, Face, Method, Metric, Options, Scrambler, Size, Solver, Turn,
};
use puzzle_core::{Activity, Budget, Diagnostic, Rng, Threads, system};

const SMALLEST: u64 = 32 << 20;

fn random(seed: u64) -> Cube {
    Cube::random(&mut Rng::from_seed(seed))
}

fn rows(name: &str) -> Vec<Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data").join(name);
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// A solver that holds the smallest optimal table, and its options.
fn optimal() -> (&'static Solver, Options) {
    fn options() -> Options {
        Options::new().optimal(true).memory(SMALLEST)
    }
    static SOLVER: LazyLock<Solver> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        let solver = Solver::with_cache(Cache::at(folder.path()));
        solver.prepare(&options()).unwrap();
        solver
    });
    (&SOLVER, options())
}

#[test]
fn optimal_lengths_match_the_shallow_rows() {
    let (solver, options) = optimal();
    // One row of 15 moves takes minutes with this table. The benchmark checks the deeper rows.
    let shallow =
        rows("cubes-optimal.tsv").into_iter().filter(|row| row[1].parse::<u8>().unwrap() <= 14);
    for row in shallow {
        let cube = Cube::from_stickers(&row[0]).unwrap();
        let solution = solver.solve(cube, &options).unwrap();
        assert!(cube.apply(&solution).is_solved() && solution.is_optimal());
        assert_eq!(solution.length().to_string(), row[1], "{cube}");
    }
}

fn walks(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec(prop::sample::select(&Turn::ALL[..]), 0..=most)
}

/// Turns that keep a cube symmetric: each with its image under a half turn of the whole cube.
fn symmetric_walks() -> impl Strategy<Value = Vec<Turn>> {
    let with_images = |turn: Turn| match turn.face {
        Face::U | Face::D => vec![turn],
        side => vec![turn, Turn::new(side.opposite(), turn.amount)],
    };
    walks(6).prop_map(move |walk| walk.into_iter().flat_map(with_images).collect())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn no_bound_exceeds_the_walk(walks in prop::collection::vec(prop_oneof![walks(13), symmetric_walks()], 200)) {
        let (solver, options) = optimal();
        let bounds = solver.lower_bounds(walks.iter().map(|walk| Cube::SOLVED.apply(walk)), &options).unwrap();
        prop_assert!(bounds.iter().zip(&walks).all(|(&bound, walk)| bound <= walk.len()));
    }

    #[test]
    fn both_provers_list_the_same_shortest_solutions(walk in prop_oneof![walks(12), symmetric_walks()]) {
        let (solver, options) = optimal();
        let cube = Cube::SOLVED.apply(&walk);
        let by_table = solver.solutions(cube, &options.clone().count(500)).unwrap();
        prop_assume!(by_table.len() < 500);
        let mut slots = vec![cube::search::Solution::default(); 500];
        let budget = Budget::new().simd(system::simd());
        let by_two_phase = Search::new().optimal(true).solve_into(&cube, budget, &mut slots).unwrap();
        prop_assert!(by_table.iter().map(cube::Solution::turns).eq(by_two_phase.iter().map(cube::search::Solution::turns)));
        prop_assert_eq!(solver.solve(cube, &options).unwrap().length(), by_table[0].length());
    }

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
fn tables_are_the_same_on_any_threads_and_path() {
    for table in [Table::optimal(SMALLEST).unwrap(), Table::compact(Metric::Axial).unwrap()] {
        let [mut alone, mut together] = [0, 0xff].map(|junk| vec![junk; table.bytes() as usize]);
        table.build(&mut alone, Budget::new()).unwrap();
        let control = puzzle_core::Control::new().threads(Threads::new(3).unwrap());
        control.run(|budget| table.build(&mut together, budget)).unwrap();
        assert!(alone == together, "{table} differs");
    }
}

#[test]
fn an_optimal_search_that_is_cut_short_gives_its_best_and_its_bound() {
    let (solver, options) = optimal();
    let cube = Cube::from_stickers(&rows("cubes-random.txt")[0][0]).unwrap();
    let solution = solver.solve(cube, &options.nodes(3_000_000)).unwrap();
    assert!(
        cube.apply(&solution).is_solved() && solution.was_cut_short() && !solution.is_optimal()
    );
    assert!((12..17).contains(&solution.lower_bound()), "{solution:?}");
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
