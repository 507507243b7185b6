//! Optimal search with the smallest table of each metric that has one.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::search::{self, Search, Table, TableError};
use puzzle_core::cube::{Amount, Cube, Face, Metric, Options, Solution, Solver, Turn};
use puzzle_core::{Budget, Control, Rng, Threads, system};
use xxhash_rust::xxh3::xxh3_64;

const SMALLEST: u64 = 32 << 20;
const METRICS: [Metric; 2] = [Metric::Htm, Metric::Qtm];

/// It holds the table of each of `METRICS`.
static SOLVER: LazyLock<Solver> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::with_cache(Cache::at(folder.path()));
    for metric in METRICS {
        solver.prepare(&optimal(metric)).unwrap();
    }
    solver
});

fn optimal(metric: Metric) -> Options {
    Options::new().optimal(true).metric(metric).memory(SMALLEST)
}

fn prove(cube: Cube, options: &Options) -> Solution {
    let solution = SOLVER.solve(cube, options).unwrap();
    assert!(cube.apply(&solution).is_solved() && solution.is_optimal(), "{cube}: {solution:?}");
    solution
}

/// Every shortest solution, by two-phase search, which shares no table with optimal search.
fn list_by_two_phase(cube: Cube, metric: Metric, without: Option<Face>) -> Vec<search::Solution> {
    static QTM: LazyLock<(Table, Vec<u8>)> = LazyLock::new(|| {
        let table = Table::compact(Metric::Qtm).unwrap();
        (table, build(table, &Control::new(), 0))
    });
    let search = Search::new().optimal(true).metric(metric).table(QTM.0, &QTM.1).unwrap();
    let search = without.map_or(search, |face| search.without(face));
    let mut slots = vec![search::Solution::default(); MOST_LISTED];
    search.solve_into(&cube, Budget::new().simd(system::simd()), &mut slots).unwrap().to_vec()
}

const MOST_LISTED: usize = 500;

fn build(table: Table, control: &Control, junk: u8) -> Vec<u8> {
    let mut memory = vec![junk; table.bytes() as usize];
    control.run(|budget| table.build(&mut memory, budget)).unwrap();
    memory
}

fn metrics() -> impl Strategy<Value = Metric> {
    prop::sample::select(&METRICS[..])
}

fn walks_of(keep: fn(&Turn) -> bool, most: usize) -> impl Strategy<Value = Vec<Turn>> {
    let turns: Vec<_> = Turn::ALL.into_iter().filter(keep).collect();
    prop::collection::vec(prop::sample::select(turns), 0..=most)
}

/// `turn`, and its image under a half turn of the whole cube if that is another.
fn with_image(turn: Turn) -> Vec<Turn> {
    match turn.face {
        Face::U | Face::D => vec![turn],
        side => vec![turn, Turn::new(side.opposite(), turn.amount)],
    }
}

/// Walks of any turns, within two subgroups, and to symmetric cubes.
fn walks(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop_oneof![
        walks_of(|_| true, most),
        walks_of(|turn| turn.amount == Amount::Half, most),
        walks_of(
            |turn| turn.amount == Amount::Half || matches!(turn.face, Face::U | Face::D),
            most
        ),
        walks_of(|_| true, most / 2)
            .prop_map(|walk| walk.into_iter().flat_map(with_image).collect()),
    ]
}

/// The longest start of `walk` that has at most `most` moves.
fn cut(mut walk: Vec<Turn>, metric: Metric, most: usize) -> Vec<Turn> {
    while metric.length(walk.iter().copied()) > most {
        walk.pop();
    }
    walk
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn no_bound_exceeds_the_walk(walks in prop::collection::vec(walks(12), 200), metric in metrics()) {
        let cubes = walks.iter().map(|walk| Cube::SOLVED.apply(walk));
        for (bound, walk) in SOLVER.lower_bounds(cubes, &optimal(metric)).unwrap().into_iter().zip(walks) {
            let length = metric.length(walk);
            prop_assert!(bound <= length);
            prop_assert!(metric == Metric::Htm || bound % 2 == length % 2);
        }
    }

    #[test]
    fn both_provers_list_the_same_shortest_solutions(
        mut walk in walks(14),
        metric in metrics(),
        without in prop::option::weighted(0.3, prop::sample::select(&Face::ALL[..])),
    ) {
        walk.retain(|turn| Some(turn.face) != without);
        let cube = Cube::SOLVED.apply(cut(walk, metric, if metric == Metric::Qtm { 14 } else { 11 }));
        let options = without.into_iter().fold(optimal(metric), Options::without);
        let by_table = SOLVER.solutions(cube, &options.clone().count(MOST_LISTED)).unwrap();
        prop_assume!(by_table.len() < MOST_LISTED);
        let by_two_phase = list_by_two_phase(cube, metric, without);
        prop_assert!(by_table.iter().map(Solution::turns).eq(by_two_phase.iter().map(search::Solution::turns)));
        prop_assert_eq!(prove(cube, &options).length(), by_table[0].length());
    }
}

#[test]
fn lengths_match_the_shallow_rows() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/cubes-optimal.tsv");
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().map(|line| line.split_once('\t').unwrap());
    let rows = rows.map(|(cube, length)| (cube.parse().unwrap(), length.parse().unwrap()));
    // The benchmark checks the deeper rows.
    for (cube, length) in rows.filter(|&(_, length): &(Cube, usize)| length <= 15) {
        assert_eq!(prove(cube, &optimal(Metric::Htm)).length(), length, "{cube}");
    }
}

/// A search for one solution skips the openings that a symmetry repeats, and one for two does not.
#[test]
fn symmetry_hides_no_solution() {
    let mut rng = Rng::from_seed(1);
    for (metric, moves) in [(Metric::Htm, 14), (Metric::Qtm, 16)] {
        let mut deep = 0;
        while deep < 12 {
            let mut walk = Vec::new();
            while metric.length(walk.iter().copied()) < moves {
                walk.extend(with_image(Turn::ALL[rng.below(Turn::ALL.len())]));
            }
            let cube = Cube::SOLVED.apply(&walk);
            let length = prove(cube, &optimal(metric)).length();
            assert_eq!(length, prove(cube, &optimal(metric).count(2)).length(), "{cube}");
            deep += usize::from(length + 1 >= moves);
        }
    }
}

#[test]
fn quarter_turn_patterns_have_their_known_lengths() {
    for (moves, length) in [
        ("U D' R L' F B' U D'", 8),
        ("U2 D2 R2 L2 F2 B2", 12),
        ("F2 B2 U D' R2 L2 U D'", 12),
        ("R U R' U' R' F R2 U' R' U' R U R' F'", 15),
    ] {
        let solution = prove(Cube::from_moves(moves).unwrap(), &optimal(Metric::Qtm));
        assert_eq!(solution.length(), length, "{moves}: {solution}");
    }
}

#[test]
fn a_random_cube_is_bounded_one_move_past_the_table() {
    let mut rng = Rng::from_seed(2);
    let cubes: Vec<_> = (0..200).map(|_| Cube::random(&mut rng)).collect();
    for (metric, past) in [(Metric::Htm, 10), (Metric::Qtm, 11)] {
        let bounds = SOLVER.lower_bounds(cubes.iter().copied(), &optimal(metric)).unwrap();
        let tight = bounds.iter().filter(|&&bound| bound >= past).count();
        assert!(tight > cubes.len() / 2, "{metric}: {bounds:?}");
    }
}

#[test]
fn a_search_that_is_cut_short_gives_its_best_and_its_bound() {
    let cube = Cube::random(&mut Rng::from_seed(3));
    for (metric, bounds) in [(Metric::Htm, 13..17), (Metric::Qtm, 15..20)] {
        let solution = SOLVER.solve(cube, &optimal(metric).nodes(3_000_000)).unwrap();
        assert!(cube.apply(&solution).is_solved());
        assert!(solution.was_cut_short() && !solution.is_optimal());
        assert!(bounds.contains(&solution.lower_bound()), "{solution:?}");
    }
}

#[test]
fn a_quarter_turn_bound_has_the_parity_of_the_cube_however_soon_the_search_ends() {
    let mut rng = Rng::from_seed(4);
    for cube in (0..20).map(|_| Cube::random(&mut rng)) {
        let solution = SOLVER.solve(cube, &optimal(Metric::Qtm).nodes(1)).unwrap();
        assert_eq!(solution.lower_bound() % 2, solution.length() % 2, "{solution:?}");
    }
}

#[test]
fn bytes_of_the_right_size_are_not_taken_for_a_table() {
    let table = Table::optimal(SMALLEST).unwrap();
    let bytes = vec![0x55; table.bytes() as usize];
    assert_eq!(Search::new().table(table, &bytes).err(), Some(TableError::Outdated));
}

/// Stored tables are trusted for as long as the version stays, so the bytes must stay too.
#[test]
fn a_table_is_the_same_on_any_threads_and_path() {
    let built = METRICS.map(|metric| {
        let table = Table::optimal_in(metric, SMALLEST).unwrap();
        let mut portable = vec![0; table.bytes() as usize];
        table.build(&mut portable, Budget::new()).unwrap();
        let threads = Control::new().threads(Threads::new(3).unwrap());
        assert!(portable == build(table, &threads, 0xff), "{table} differs");
        xxh3_64(&portable)
    });
    let checksums = [0xa8f0_e08d_aea9_42c9, 0x009b_35f7_cc02_f309];
    assert_eq!((Table::VERSION, built), (2, checksums), "the checksums are {built:#x?}");
}
