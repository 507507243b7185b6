//! Partial goals, against searches that use no tables.
#![cfg(feature = "alloc")]

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::*;
use puzzle_base::{Activity, Budget, Diagnostic, Progress, Rng, Workers};
use puzzle_cubes::goals::{Goal, MAX_COUNT, Options, PieceSet, SolveError, Solver};
use puzzle_cubes::{Amount, Cube, Face, Metric, Turn};

fn solver(goal: Goal, options: Options) -> Solver {
    Solver::new(goal, options, Budget::new()).unwrap()
}

fn random(seed: u64) -> Cube {
    Cube::random(&mut Rng::from_seed(seed))
}

fn after(cube: Cube, turns: &[Turn]) -> Cube {
    turns.iter().copied().fold(cube, Cube::turn)
}

fn pieces(text: &str) -> PieceSet {
    text.parse().unwrap()
}

#[test]
fn every_cross_agrees_with_breadth_first_search() {
    let solver = solver(Goal::cross(Face::D), Options::new());
    // Where the bottom colour is on the edges, and which colour is next to it.
    let cross_of = |cube: Cube| {
        let stickers = cube.to_string().into_bytes();
        let edges = [(5, 10), (7, 19), (3, 37), (1, 46), (32, 16), (28, 25)];
        let more = [(30, 43), (34, 52), (23, 12), (21, 41), (50, 39), (48, 14)];
        let pairs = edges.into_iter().chain(more).map(|(a, b)| [stickers[a], stickers[b]]);
        pairs.flat_map(|pair| if pair.contains(&b'D') { pair } else { [0; 2] }).collect::<Vec<_>>()
    };
    let mut seen = HashSet::from([cross_of(Cube::SOLVED)]);
    let mut frontier = vec![Cube::SOLVED];
    let mut counts = Vec::new();
    while !frontier.is_empty() {
        for &cube in &frontier {
            assert_eq!(solver.solve(cube, Budget::new()).unwrap().best().len(), counts.len());
        }
        counts.push(frontier.len());
        let next = frontier.iter().flat_map(|cube| Turn::ALL.map(|turn| cube.turn(turn)));
        frontier = next.filter(|&cube| seen.insert(cross_of(cube))).collect();
    }
    assert_eq!(counts, [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102]);
}

proptest! {
    #[test]
    fn a_cross_on_any_face_takes_at_most_8_moves(seed: u64, face in 0..6_usize) {
        static SOLVERS: LazyLock<[Solver; 6]> =
            LazyLock::new(|| Face::ALL.map(|face| solver(Goal::cross(face), Options::new())));
        let found = SOLVERS[face].solve(random(seed), Budget::new()).unwrap();
        prop_assert!(found.best().len() <= 8);
        let solved = PieceSet::solved_in(after(random(seed), found.best()));
        prop_assert!(solved.contains(PieceSet::layer(Face::ALL[face]) & PieceSet::EDGES));
    }
}

/// The length of each way to `goal` within `limit`, by trying every sequence.
fn brute_force(goal: Goal, cube: Cube, rules: (Metric, Face, usize), path: &[Turn]) -> Vec<usize> {
    let (metric, without, limit) = rules;
    let length = metric.length(path.iter().copied());
    if length > limit {
        return Vec::new();
    }
    if goal.is_met(after(cube, path)) {
        let ends_needlessly = matches!(path, [before @ .., one, other]
            if one.face.opposite() == other.face && goal.is_met(after(cube, before).turn(*other)));
        return if ends_needlessly { Vec::new() } else { vec![length] };
    }
    let follows = |turn: &Turn| {
        path.last().is_none_or(|last| {
            last.face != turn.face && (last.face.opposite() != turn.face || last.face < turn.face)
        })
    };
    let turns = Turn::ALL.into_iter().filter(|turn| turn.face != without).filter(follows);
    turns.flat_map(|turn| brute_force(goal, cube, rules, &[path, &[turn]].concat())).collect()
}

#[test]
fn all_the_options_combine_and_miss_no_solution() {
    let goals = ["cross:R", "xcross:U", "eo:R", "eoline:B"].map(|name| name.parse().unwrap());
    let custom = [
        Goal::pieces(pieces("DF"), pieces("UF UR URF")),
        Goal::pieces(pieces("DBL"), PieceSet::CORNERS),
    ];
    let mut rng = Rng::from_seed(1);
    let mut compared = 0;
    for goal in goals.into_iter().chain(custom) {
        for (&metric, limit) in Metric::ALL.iter().zip([4, 4, 2, 3]) {
            let without = Face::ALL[rng.below(6)];
            let options = Options::new().metric(metric).without(without).max_length(limit);
            let solver = solver(goal, options.count(MAX_COUNT));
            for _ in 0..4 {
                let cube = after(Cube::SOLVED, &[(); 3].map(|()| Turn::ALL[rng.below(18)]));
                let mut expected = brute_force(goal, cube, (metric, without, limit), &[]);
                expected.sort_unstable();
                let found = match solver.solve(cube, Budget::new()) {
                    Err(SolveError::NoSolution { .. }) => Vec::new(),
                    found => found.unwrap().all().to_vec(),
                };
                let lengths: Vec<_> = found.iter().map(|s| metric.length(s.clone())).collect();
                assert_eq!(lengths, expected, "{goal} in {metric} without {without}");
                assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
                assert!(found.iter().all(|turns| goal.is_met(after(cube, turns))));
                assert!(found.iter().flatten().all(|turn| turn.face != without));
                compared += found.len();
            }
        }
    }
    assert!(compared > 200);
}

#[test]
fn an_xcross_is_the_best_of_its_four_slots() {
    let cross = pieces("UF UR UB UL");
    let slots = ["URF FR", "UFL FL", "ULB BL", "UBR BR"]
        .map(|slot| solver(Goal::pieces(cross | pieces(slot), PieceSet::NONE), Options::new()));
    let any = solver(Goal::xcross(Face::U), Options::new());
    for cube in (0..30).map(random) {
        let length = |solver: &Solver| solver.solve(cube, Budget::new()).unwrap().best().len();
        assert_eq!(Some(length(&any)), slots.iter().map(length).min());
    }
}

#[test]
fn faces_mean_what_the_manual_says() {
    for (face, turn) in Face::ALL.into_iter().flat_map(|face| Turn::ALL.map(|turn| (face, turn))) {
        let on_axis = |face: Face| turn.face == face || turn.face == face.opposite();
        let flips = |face| on_axis(face) && turn.amount != Amount::Half;
        let cube = Cube::SOLVED.turn(turn);
        assert_eq!(Goal::eo(face).is_met(cube), !flips(face));
        let front = if matches!(face, Face::F | Face::B) { Face::U } else { Face::F };
        assert_eq!(Goal::eoline(face).is_met(cube), turn.face != face && !on_axis(front));
    }
}

#[test]
fn the_ways_to_fail_are_told_apart() {
    let kind = |solver: &Solver, budget| solver.solve(random(1), budget).unwrap_err().kind();
    let short = solver(Goal::cross(Face::D), Options::new().max_length(2));
    assert_eq!(kind(&short, Budget::new()), "no_solution");

    let two_layers = Goal::pieces(!PieceSet::layer(Face::U), PieceSet::NONE);
    let hard = solver(two_layers, Options::new());
    assert_eq!(kind(&hard, Budget::new().nodes(1000)), "out_of_budget");

    let searching = AtomicBool::new(false);
    let listen = |progress: Progress| {
        searching.store(progress.activity == Activity::Searching, Ordering::Relaxed);
    };
    let stop = || searching.load(Ordering::Relaxed);
    let budget = Budget::new().on_progress(&listen).stop_when(&stop);
    assert_eq!(kind(&hard, budget), "stopped");
    assert_eq!(Solver::new(two_layers, Options::new(), budget).unwrap_err(), SolveError::Stopped);

    for count in [0, MAX_COUNT + 1] {
        let refused = Solver::new(two_layers, Options::new().count(count), Budget::new());
        assert_eq!(refused.unwrap_err().kind(), "bad_count");
    }
}

#[test]
fn a_budget_that_runs_out_keeps_what_was_found() {
    let solver = solver(Goal::cross(Face::D), Options::new().count(MAX_COUNT));
    let all = solver.solve(random(1), Budget::new()).unwrap();
    let some = solver.solve(random(1), Budget::new().nodes(10_000)).unwrap();
    assert!(all.is_complete() && all.all().len() == MAX_COUNT);
    assert!(!some.is_complete() && all.all().starts_with(some.all()));
}

#[test]
fn threads_do_not_change_the_answer() {
    struct TwoThreads;
    impl Workers for TwoThreads {
        fn count(&self) -> usize {
            2
        }
        fn run(&self, job: &(dyn Fn() + Sync)) {
            std::thread::scope(|scope| {
                scope.spawn(job);
                job();
            });
        }
    }
    let threads = Budget::new().workers(&TwoThreads);
    let solver = Solver::new(Goal::xcross(Face::D), Options::new().count(40), threads).unwrap();
    for cube in (0..5).map(random) {
        assert_eq!(solver.solve(cube, threads), solver.solve(cube, Budget::new()));
    }
}

#[test]
fn goals_and_pieces_are_read_from_text() {
    assert_eq!("Cross".parse(), Ok(Goal::cross(Face::D)));
    assert_eq!("eo".parse(), Ok(Goal::eo(Face::F)));
    assert_eq!("xcross:top".parse(), Ok(Goal::xcross(Face::U)));
    assert_eq!(Goal::eoline(Face::L).to_string().parse(), Ok(Goal::eoline(Face::L)));
    assert!(Goal::NAMES.iter().all(|name| name.parse::<Goal>().is_ok()));
    assert_eq!("f3l".parse::<Goal>().unwrap_err().kind(), "unknown_goal");
    assert_eq!("cross:UD".parse::<Goal>().unwrap_err().span(), Some(6..8));
    assert_eq!(pieces("fu, RFU").to_string(), "UF URF");
    assert_eq!("UF UD".parse::<PieceSet>().unwrap_err().span(), Some(3..5));
}

#[test]
fn random_states_of_some_pieces_are_legal_and_uniform() {
    let mut rng = Rng::from_seed(2);
    let cases = [("", 1), ("UF", 1), ("UF UR", 2), ("URF UFL DBL", 27), ("UF DB BL URF DBL", 72)];
    for (names, states) in cases {
        let mut counts = HashMap::<_, f64>::new();
        for _ in 0..states * 200 {
            *counts.entry(pieces(names).random_cube(&mut rng)).or_default() += 1.0;
        }
        assert_eq!(counts.len(), states);
        for &cube in counts.keys() {
            assert!(PieceSet::solved_in(cube).contains(!pieces(names)));
            assert_eq!(Cube::from_stickers(&cube.to_string()), Ok(cube));
        }
        let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        let freedom = states as f64 - 1.0;
        assert!(chi_squared <= freedom + 4.0 * (2.0 * freedom).sqrt(), "{names}: {chi_squared}");
    }
}
