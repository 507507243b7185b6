//! The heap-free search, on the portable path and with tables of at most a few megabytes.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use proptest::prelude::*;
use puzzle_base::{Budget, Rng};
use puzzle_cubes::search::{self, Scramble, Search, Solution, SolveError, Table};
use puzzle_cubes::{Cube, Face, Metric, Moves, Turn};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn random(seed: u64) -> Cube {
    Cube::random(&mut Rng::from_seed(seed))
}

fn search_in(metric: Metric) -> Search<'static> {
    static TABLES: LazyLock<Vec<(Table, Vec<u8>)>> = LazyLock::new(|| {
        let build = |table: Table| {
            let mut memory = vec![0; table.bytes() as usize];
            table.build(&mut memory, Budget::new()).unwrap();
            (table, memory)
        };
        Metric::ALL.iter().filter_map(|&metric| Table::compact(metric)).map(build).collect()
    });
    let search = Search::new().metric(metric);
    match Table::compact(metric) {
        Some(wanted) => search
            .table(wanted, &TABLES.iter().find(|(table, _)| *table == wanted).unwrap().1)
            .unwrap(),
        None => search,
    }
}

fn assert_solves(cube: Cube, solution: &Solution) {
    assert!(cube.apply(solution).is_solved(), "{solution} does not solve {cube}");
    assert_nothing_merges(solution.turns());
}

fn assert_nothing_merges(turns: &[Turn]) {
    assert_eq!(
        turns.iter().copied().collect::<Moves>().simplify().turns().count(),
        turns.len(),
        "{turns:?}"
    );
}

fn turn_sequences(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec(prop::sample::select(&Turn::ALL[..]), 0..=most)
}

fn metrics() -> impl Strategy<Value = Metric> {
    prop::sample::select(Metric::ALL)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn every_solution_solves_within_twenty(seed: u64) {
        let solution = Search::new().solve(&random(seed), Budget::new()).unwrap();
        assert_solves(random(seed), &solution);
        prop_assert!(solution.length() <= 20);
    }

    #[test]
    fn a_near_cube_gets_a_shortest_solution(turns in turn_sequences(search::ALWAYS_SHORTEST)) {
        let cube = Cube::SOLVED.apply(&turns);
        let solution = Search::new().solve(&cube, Budget::new()).unwrap();
        assert_solves(cube, &solution);
        prop_assert!(solution.is_optimal() && solution.length() <= turns.len());
    }

    #[test]
    fn constraints_are_obeyed(seed: u64, metric in metrics(), face in prop::option::of(prop::sample::select(&Face::ALL[..]))) {
        let search = face.map_or(search_in(metric), |face| search_in(metric).without(face));
        let solution = search.solve(&random(seed), Budget::new()).unwrap();
        assert_solves(random(seed), &solution);
        prop_assert_eq!(solution.length(), metric.length(&solution));
        prop_assert!(solution.length() <= search::default_length(metric, face));
        prop_assert!(solution.iter().all(|turn| Some(turn.face) != face));
    }

    #[test]
    fn the_lower_bound_never_exceeds_the_scramble_length(turns in turn_sequences(12), metric in metrics()) {
        let bound = search_in(metric).lower_bound(&Cube::SOLVED.apply(&turns), Budget::new()).unwrap();
        prop_assert!(bound <= metric.length(turns));
    }

    #[test]
    fn a_node_budget_repeats_exactly(seed: u64, nodes in 0..300_000_u64) {
        let solve = || Search::new().solve(&random(seed), Budget::new().nodes(nodes)).unwrap();
        assert_solves(random(seed), &solve());
        prop_assert_eq!(solve(), solve());
    }

    #[test]
    fn a_padded_scramble_makes_its_state_and_nothing_cancels(seed: u64, near in turn_sequences(3)) {
        for cube in [random(seed), Cube::from_moves("(R' U' F)2").unwrap().apply(&near)] {
            let scramble = Scramble::padded(cube, Budget::new()).unwrap();
            let text = scramble.to_string();
            prop_assert_eq!(Cube::SOLVED.apply(scramble.turns()), cube);
            prop_assert!(text.starts_with("R' U' F ") && text.ends_with(" R' U' F"), "{}", text);
            prop_assert!(scramble.turns().len() <= 27);
            assert_nothing_merges(scramble.turns());
        }
    }
}

/// The distance of each state within `radius`, by breadth-first search over what costs 1.
fn distances_within(metric: Metric, without: Option<Face>, radius: usize) -> HashMap<Cube, usize> {
    let turns = || Turn::ALL.into_iter().filter(|turn| Some(turn.face) != without);
    let pairs = turns().flat_map(|one| turns().map(move |other| vec![one, other]));
    let steps: Vec<_> = turns()
        .map(|turn| vec![turn])
        .chain(pairs)
        .filter(|step| metric.length(step.clone()) == 1)
        .collect();
    let mut distances = HashMap::from([(Cube::SOLVED, 0)]);
    let mut frontier = vec![Cube::SOLVED];
    for distance in 1..=radius {
        let next: HashSet<_> =
            frontier.iter().flat_map(|cube| steps.iter().map(|step| cube.apply(step))).collect();
        frontier = next.into_iter().filter(|cube| !distances.contains_key(cube)).collect();
        distances.extend(frontier.iter().map(|&cube| (cube, distance)));
    }
    distances
}

#[test]
fn proofs_agree_with_breadth_first_search_in_every_metric() {
    for (metric, radius) in
        [(Metric::Htm, 3), (Metric::Qtm, 4), (Metric::Axial, 2), (Metric::AxialQtm, 3)]
    {
        for without in [None, Some(Face::R)] {
            let search = without.map_or(search_in(metric), |face| search_in(metric).without(face));
            let distances_within = distances_within(metric, without, radius);
            let mut near: Vec<_> = distances_within.keys().copied().collect();
            near.sort_by_key(|cube| cube.to_array());
            let mut rng = Rng::from_seed(1);
            for _ in 0..60 {
                // Meeting in the middle gives the true distance of states twice as far.
                let cube = near[rng.below(near.len())].then(near[rng.below(near.len())]);
                let through = |(half, first): (&Cube, &usize)| {
                    Some(first + distances_within.get(&half.inverse().then(cube))?)
                };
                let solution = search.solve(&cube, Budget::new()).unwrap();
                assert_solves(cube, &solution);
                assert_eq!(
                    Some(solution.length()),
                    distances_within.iter().filter_map(through).min(),
                    "{metric} {cube}"
                );
                assert!(solution.is_optimal());
            }
        }
    }
}

#[test]
fn the_superflip_is_solved_in_twenty() {
    let cube = Cube::from_moves(SUPERFLIP).unwrap();
    let solution = Search::new().solve(&cube, Budget::new()).unwrap();
    assert_solves(cube, &solution);
    assert_eq!((solution.length(), solution.is_optimal()), (20, false));
}

#[test]
fn only_a_complete_search_says_that_none_exists() {
    let cube = Cube::from_moves("R U F2 L' D B R2 U' F L2 D'").unwrap();
    let within = |length, budget| Search::new().max_length(length).solve(&cube, budget);
    assert_eq!(within(10, Budget::new()), Err(SolveError::NoSolution { max_length: 10 }));
    assert_eq!(within(11, Budget::new()).unwrap().length(), 11);
    let hard = Search::new().max_length(15).solve(&random(1), Budget::new().nodes(100_000));
    assert!(matches!(hard, Err(SolveError::OutOfBudget { .. })), "{hard:?}");
}

#[test]
fn a_stop_gives_the_best_so_far() {
    let polls = AtomicUsize::new(0);
    let (never, stop) = (|| false, || polls.fetch_add(1, Relaxed) >= 50);
    let solution =
        Search::new().solve(&random(2), Budget::new().until(&never).stop_when(&stop)).unwrap();
    assert_solves(random(2), &solution);
    assert!(solution.was_cut_short() && !solution.is_optimal());
    assert_eq!(polls.load(Relaxed), 51, "the search went on after the stop");

    let stopped = Search::new().max_length(15).solve(&random(2), Budget::new().stop_when(&|| true));
    assert!(matches!(stopped, Err(SolveError::Stopped { .. })), "{stopped:?}");
}

#[test]
fn several_solutions_are_distinct_and_best_first() {
    let mut slots = [Solution::default(); 25];
    let found = Search::new().solve_into(&random(3), Budget::new(), &mut slots).unwrap();
    assert_eq!(found.iter().map(Solution::to_string).collect::<HashSet<_>>().len(), 25);
    assert!(found.is_sorted_by_key(Solution::length) && found[24].length() <= 20);
    for solution in found {
        assert_solves(random(3), solution);
    }
}

#[test]
fn a_table_must_be_there_and_of_its_size() {
    let missing = Search::new().metric(Metric::Qtm).solve(&Cube::SOLVED, Budget::new());
    assert_eq!(missing, Err(SolveError::MissingTable { metric: Metric::Qtm }));
    for table in Table::all() {
        assert_eq!(table.to_string().parse(), Ok(table));
        assert!(Search::new().table(table, &[0; 64]).is_err());
        assert!(table.build(&mut [0; 64], Budget::new()).is_err());
    }
}

#[test]
fn scrambled_states_are_uniform() {
    // Each piece and orientation at each of the 20 places: 24 cells a place, for chi-squared.
    const DRAWS: usize = 24_000;
    let mut counts = [[0_u32; 24]; 20];
    let mut rng = Rng::from_seed(2026);
    for _ in 0..DRAWS {
        let pieces = Scramble::random_state(&mut rng).pieces();
        let corners =
            pieces.corners.iter().zip(pieces.twists).map(|(piece, twist)| piece * 3 + twist);
        let edges = pieces.edges.iter().zip(pieces.flips).map(|(piece, flip)| piece * 2 + flip);
        for (place, cell) in corners.chain(edges).enumerate() {
            counts[place][usize::from(cell)] += 1;
        }
    }
    let expected = DRAWS as f64 / 24.0;
    for cells in counts {
        let chi_squared: f64 =
            cells.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        // With 23 degrees of freedom, a fair source is outside this once in several thousand times.
        assert!((5.0..56.0).contains(&chi_squared), "{chi_squared}");
    }
}
