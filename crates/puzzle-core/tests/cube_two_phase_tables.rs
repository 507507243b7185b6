//! Builds the `phase1-*` and `phase2-*` tables, and searches with them.
//!
//! A test holds up to 1.2 GB and uses every core, so run them with `--ignored --test-threads 1`.

use std::path::Path;

use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::search::{self, Search, Solution, Table};
use puzzle_core::cube::{Amount, Cube, Face, Metric, Options, Solver, Turn};
use puzzle_core::{Budget, Control, Rng, system};
use xxhash_rust::xxh3::xxh3_64;

/// Few enough that better tables give better solutions.
const NODES: u64 = 100_000;

type Built = (Table, Vec<u8>);

fn build(table: Table) -> Built {
    let mut memory = vec![0; table.bytes() as usize];
    Control::new().run(|budget| table.build(&mut memory, budget)).unwrap();
    (table, memory)
}

fn with<'a>(search: Search<'a>, (table, memory): &'a Built) -> Search<'a> {
    search.table(*table, memory).unwrap()
}

fn random_cubes(count: usize) -> Vec<Cube> {
    let mut rng = Rng::from_seed(1);
    (0..count).map(|_| Cube::random(&mut rng)).collect()
}

/// Cubes with their optimal lengths in the half-turn metric.
fn known_optima() -> Vec<(Cube, usize)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/cubes-optimal.tsv");
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().map(|line| line.split_once('\t').unwrap());
    rows.map(|(cube, length)| (Cube::from_stickers(cube).unwrap(), length.parse().unwrap()))
        .collect()
}

fn solve(search: &Search<'_>, cube: Cube, budget: Budget<'_>) -> Solution {
    let solution = search.solve(&cube, budget.simd(system::simd())).unwrap();
    assert!(cube.apply(&solution).is_solved(), "{solution} does not solve {cube}");
    solution
}

fn bound(search: &Search<'_>, cube: Cube) -> usize {
    search.lower_bound(&cube, Budget::new()).unwrap()
}

fn assert_limits_are_kept(search: &Search<'_>, metric: Metric) {
    for without in [None, Some(Face::B)] {
        let search = without.map_or(*search, |face| search.without(face));
        for cube in random_cubes(20) {
            let solution = solve(&search, cube, Budget::new());
            assert_eq!(solution.length(), metric.length(&solution));
            assert!(solution.length() <= search::default_length(metric, without), "{cube}");
            assert!(solution.iter().all(|turn| Some(turn.face) != without), "{solution}");
        }
    }
}

/// An entry that is too large hides the shortest solution, which the compact tables still find.
fn assert_same_proofs(search: &Search<'_>, compact: &Search<'_>, metric: Metric) {
    let keeps_phase2 =
        |turn: &Turn| matches!(turn.face, Face::U | Face::D) || turn.amount == Amount::Half;
    let phase2_turns: Vec<Turn> = Turn::ALL.into_iter().filter(keeps_phase2).collect();
    // Any longer, and the proofs would take minutes.
    let longest = if matches!(metric, Metric::Htm | Metric::Qtm) { 11 } else { 8 };
    let mut rng = Rng::from_seed(2);
    for turns in [&Turn::ALL[..], &phase2_turns] {
        for _ in 0..40 {
            let mut walk = Vec::new();
            while metric.length(walk.iter().copied()) < longest {
                walk.push(turns[rng.below(turns.len())]);
            }
            let cube = Cube::SOLVED.apply(&walk);
            let optimum = solve(&compact.optimal(true), cube, Budget::new()).length();
            assert!(bound(search, cube) <= optimum, "{cube}");
            // With no move to spare, the search cannot get past such an entry.
            let ours = solve(&search.max_length(optimum).optimal(true), cube, Budget::new());
            assert!(ours.is_optimal() && ours.length() == optimum, "{cube}");
        }
    }
}

fn assert_bounds_are_tighter(search: &Search<'_>, compact: &Search<'_>) {
    let cubes = random_cubes(1000);
    assert!(cubes.iter().all(|&cube| bound(search, cube) >= bound(compact, cube)));
    let tighter = cubes.iter().filter(|&&cube| bound(search, cube) > bound(compact, cube)).count();
    assert!(tighter > cubes.len() / 2, "only {tighter} bounds are tighter");
}

/// A node budget makes a search repeatable, so only a table can change its solutions.
fn assert_each_table_is_used(compact_then_phase2_then_both: [&Search<'_>; 3]) {
    let [compact, phase2, both] = compact_then_phase2_then_both.map(|search| {
        let solve = |cube| solve(search, cube, Budget::new().nodes(NODES));
        random_cubes(100).into_iter().map(solve).collect::<Vec<_>>()
    });
    let total = |solutions: &[Solution]| solutions.iter().map(Solution::length).sum::<usize>();
    assert!(phase2 != compact, "the phase-2 table changed no solution");
    assert!(total(&both) < total(&phase2), "the phase-1 table made no solution shorter");
}

/// Builds and checks both tables of `metric`, and hands a search with them to `more`.
fn check_tables(metric: Metric, checksums: [u64; 2], more: impl FnOnce(&Search<'_>)) {
    let compact_table = Table::compact(metric).map(build);
    let tables =
        ["phase1", "phase2"].map(|phase| build(format!("{phase}-{metric}").parse().unwrap()));
    let compact = compact_table.iter().fold(Search::new().metric(metric), with);
    let phase2 = with(compact, &tables[1]);
    let both = with(phase2, &tables[0]);

    for search in [&phase2, &both] {
        assert_limits_are_kept(search, metric);
        assert_same_proofs(search, &compact, metric);
    }
    assert_bounds_are_tighter(&both, &compact);
    assert_each_table_is_used([&compact, &phase2, &both]);
    more(&both);
    // Stored tables are trusted for as long as the version stays, so the bytes must stay too.
    let built = tables.each_ref().map(|(_, memory)| xxh3_64(memory));
    assert_eq!((Table::VERSION, built), (2, checksums), "the checksums are {built:#x?}");
}

#[test]
#[ignore = "slow: builds large tables"]
fn the_htm_tables_give_right_answers() {
    check_tables(Metric::Htm, [0x499f_ccc0_bfe1_5db0, 0x5f27_ac98_c34c_4a7c], |search| {
        for (cube, optimum) in known_optima() {
            assert!(bound(search, cube) <= optimum, "{cube}");
            let is_easy = optimum <= 13;
            let solution = solve(&search.optimal(is_easy), cube, Budget::new());
            assert!((solution.lower_bound()..=solution.length()).contains(&optimum), "{cube}");
            assert!(solution.is_optimal() || !is_easy, "{cube}");
        }
    });
}

#[test]
#[ignore = "slow: builds large tables"]
fn the_qtm_tables_give_right_answers() {
    check_tables(Metric::Qtm, [0x6d4f_4766_40e2_333a, 0x6ea8_67c3_08bb_2d29], |_| {});
}

#[test]
#[ignore = "slow: builds large tables"]
fn the_axial_tables_give_right_answers() {
    check_tables(Metric::Axial, [0xd162_9f7d_3e41_8deb, 0x08f4_be18_10c0_e31e], |search| {
        // Turning opposite faces together never makes a solution longer.
        for (cube, optimum) in known_optima() {
            assert!(bound(search, cube) <= optimum, "{cube}");
        }
    });
}

#[test]
#[ignore = "slow: builds large tables"]
fn the_axial_qtm_tables_give_right_answers() {
    check_tables(Metric::AxialQtm, [0x4f98_2771_1afe_ed88, 0xe7b8_3b87_cc8d_f810], |_| {});
}

#[test]
#[ignore = "slow: builds large tables"]
fn a_solver_with_memory_stores_a_table_and_searches_with_it() {
    let table: Table = "phase2-htm".parse().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let solutions = |options: Options| {
        let solver = Solver::with_cache(Cache::at(folder.path()));
        let options = options.nodes(NODES);
        solver.prepare(&options).unwrap();
        let solve = |cube| solver.solve(cube, &options).unwrap().to_string();
        random_cubes(100).into_iter().map(solve).collect::<Vec<_>>()
    };
    let once_built = solutions(Options::new().memory(table.bytes()));
    assert!(Cache::at(folder.path()).has(table));
    let once_loaded = solutions(Options::new().memory(table.bytes()));
    assert_eq!(once_loaded, once_built);
    assert!(once_built != solutions(Options::new()), "the table changed no solution");
}
