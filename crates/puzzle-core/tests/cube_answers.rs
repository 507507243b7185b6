//! An answer reaches its target, beats undoing the scramble, and comes within its budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::search::Search;
use puzzle_core::cube::{
    self, AnyCube, Cube, Face, Input, Metric, Moves, Options, Size, Solution, Solver, Turn, goals,
};
use puzzle_core::{Budget, Diagnostic, Rng, Threads};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const U_PERM: &str = "R U' R U R U R U' R' U' R2";
/// The stop hook is asked once in this many nodes.
const NODES_FOR_EACH_ASK: u64 = 8192;

fn scrambled(text: &str, size: Size) -> Input {
    Input::from_moves(text.parse().unwrap(), size)
}

fn random_moves(rng: &mut Rng, words: &str, length: usize) -> String {
    let words: Vec<_> = words.split(' ').collect();
    let step = |_| format!("{}{} ", words[rng.below(words.len())], ["", "2", "'"][rng.below(3)]);
    (0..length).map(step).collect()
}

/// The stickers of a real cube, which was solved with the colours URFDLB on those faces.
fn colours(moves: &str, size: Size) -> String {
    let moves: Moves = moves.parse().unwrap();
    let key = Face::ALL.map(|face| moves.grip().inverse().face(face).letter());
    let all = Cube::SOLVED.apply(&moves).stickers().with_key(key);
    let is_kept = |index: usize| size == Size::Three || [0, 2, 6, 8].contains(&(index % 9));
    all.symbols()
        .iter()
        .enumerate()
        .filter(|&(index, _)| is_kept(index))
        .map(|(_, symbol)| symbol)
        .collect()
}

fn looks_like(one: &str, other: &str, size: Size) -> bool {
    let rotations = ["", "x", "x2", "x'", "z", "z'"]
        .into_iter()
        .flat_map(|up| ["", "y", "y2", "y'"].map(|round| format!("{up} {round}")));
    rotations
        .into_iter()
        .any(|rotation| colours(&format!("{one} {rotation}"), size) == colours(other, size))
}

/// The solutions, and about how many nodes they took.
fn counted(solver: &Solver, cube: impl Into<Input>, options: Options) -> (Vec<Solution>, u64) {
    let options = options.threads(Threads::ONE);
    solver.prepare(&options).unwrap();
    let asks = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&asks);
    let options = options.stop_when(move || counter.fetch_add(1, Relaxed) == u64::MAX);
    (solver.solutions(cube, &options).unwrap(), asks.load(Relaxed) * NODES_FOR_EACH_ASK)
}

#[test]
fn a_target_in_the_same_colours_is_reached_however_it_is_held() {
    let mut rng = Rng::from_seed(1);
    for round in 0..120 {
        let size = Size::ALL[round % 2];
        let words = if size == Size::Two { "U R F D L B x y z" } else { "U R F D L B x y M Uw" };
        let start = random_moves(&mut rng, words, 12);
        let way = random_moves(&mut rng, "U R F D L B", round % 5);
        let target = format!("{start} {way} {}", random_moves(&mut rng, "x y z", 2));
        let as_stickers = |moves: &str| colours(moves, size).parse::<Input>().unwrap();
        let (from, to) = match round / 2 % 3 {
            0 => (scrambled(&start, size), scrambled(&target, size)),
            1 => (as_stickers(&start), colours(&target, size).to_lowercase().parse().unwrap()),
            _ => (scrambled(&start, size), as_stickers(&target)),
        };
        let solution = cube::solve(from.clone(), &Options::new().to(to.clone())).unwrap();
        assert!(looks_like(&format!("{start} {solution}"), &target, size), "{start} to {target}");
        assert!(solution.is_optimal() && solution.length() <= round % 5);

        let solution =
            cube::solve(from, &Options::new().to(to).without(Face::ALL[round / 2 % 6])).unwrap();
        assert!(looks_like(&format!("{start} {solution}"), &target, size), "{start} to {target}");
    }
}

#[test]
fn cubes_that_differ_only_in_their_colours_are_not_the_same() {
    let to = |target| Options::new().to(scrambled(target, Size::Two));
    assert_eq!(cube::solve(scrambled("R U", Size::Two), &to("R U L")).unwrap().length(), 1);
    let solution = cube::solve(scrambled("R U", Size::Two), &to("L U")).unwrap();
    assert!(solution.length() > 0 && looks_like(&format!("R U {solution}"), "L U", Size::Two));
}

#[test]
fn the_same_colours_in_another_scheme_cannot_be_reached() {
    let in_key = |key| Input::from_stickers(&Cube::SOLVED.stickers().with_key(key)).unwrap();
    let [western, japanese] =
        [['w', 'r', 'g', 'y', 'o', 'b'], ['W', 'R', 'G', 'B', 'O', 'Y']].map(in_key);
    assert_eq!(
        cube::solve(western, &Options::new().to(japanese)).unwrap_err().kind(),
        "conflicting_options"
    );
}

#[test]
fn with_no_colours_in_common_each_face_is_matched_to_the_same_face() {
    let (cube, target) = (Cube::from_moves("R U").unwrap(), Cube::from_moves("R U y").unwrap());
    let in_digits =
        Input::from_stickers(&target.stickers().with_key(['1', '2', '3', '4', '5', '6'])).unwrap();
    for (from, to) in
        [(Input::from(cube), Input::from(target)), (scrambled("R U", Size::Three), in_digits)]
    {
        assert_eq!(cube.apply(&cube::solve(from, &Options::new().to(to)).unwrap()), target);
    }
}

#[test]
fn an_answer_is_never_longer_than_undoing_the_scramble() {
    let (solver, mut rng) = (Solver::new(), Rng::from_seed(2));
    for round in 0..80 {
        let text = random_moves(&mut rng, "U R F D L B U R F D L B M y", 9 + round % 14);
        let (moves, metric) = (text.parse::<Moves>().unwrap(), Metric::ALL[round % 4]);
        let options = match round / 4 % 4 {
            0 => Options::new(),
            1 => Options::new().nodes(1),
            2 => Options::new().max_length(moves.length(metric)),
            _ => Options::new().count(3).nodes(50_000),
        };
        let all = solver.solutions(scrambled(&text, Size::Three), &options.metric(metric)).unwrap();
        assert!(all[0].length() <= moves.length(metric), "{text}");
        assert!(
            all[0].lower_bound() <= all[0].length() && all.iter().map(Solution::length).is_sorted()
        );
        assert!(
            all.iter().all(|each| Cube::SOLVED.apply(&moves).apply(each).is_solved()),
            "{text}"
        );
    }
}

#[test]
fn a_cube_near_to_solved_gets_a_short_answer_without_its_scramble() {
    assert!(
        cube::solve(Cube::from_moves(U_PERM).unwrap(), &Options::new()).unwrap().length() <= 11
    );
    for turn in Turn::ALL {
        let cube = Cube::SOLVED.turn(turn);
        let solution = cube::solve(cube, &Options::new().without(turn.face)).unwrap();
        assert!(solution.length() <= 13 && cube.apply(&solution).is_solved());
        assert!(solution.iter().all(|other| other.face != turn.face));
    }
}

#[test]
fn a_spent_budget_gives_a_first_answer_within_a_million_nodes() {
    let (solver, mut rng) = (Solver::new(), Rng::from_seed(3));
    let patterns = [SUPERFLIP, "U2 D2 R2 L2 F2 B2", "F L F U' R U F2 L2 U' L' B D' B' L2 U", "B"];
    let patterns = patterns.map(|moves| Cube::from_moves(moves).unwrap());
    let cubes: Vec<_> =
        patterns.into_iter().chain((0..4).map(|_| Cube::random(&mut rng))).collect();
    for &metric in Metric::ALL {
        for (&cube, without) in cubes
            .iter()
            .flat_map(|cube| [None, Some(Face::B), Some(Face::U)].map(|face| (cube, face)))
        {
            let options = Options::new().metric(metric).time(Duration::ZERO);
            let (found, nodes) = counted(
                &solver,
                cube,
                without.map_or(options.clone(), |face| options.without(face)),
            );
            assert!(nodes < 1_000_000, "{nodes} for {cube} in {metric} without {without:?}");
            assert!(
                cube.apply(&found[0]).is_solved()
                    && found[0].iter().all(|turn| Some(turn.face) != without)
            );
        }
    }
}

#[test]
fn goals_and_the_pocket_cube_keep_the_clock_too() {
    let late = Options::new().time(Duration::ZERO);
    let (cube, goal) =
        (Cube::random(&mut Rng::from_seed(4)), "xcross".parse::<goals::Goal>().unwrap());
    let solution = cube::solve(cube, &late.clone().goal(goal)).unwrap();
    assert!(
        goal.is_met(cube.apply(&solution)) && solution.was_cut_short() && !solution.is_optimal()
    );
    let scramble = scrambled("F D R' B D2 F2 R B' L' F U2", Size::Three);
    assert!(cube::solve(scramble, &late.clone().goal(goal)).unwrap().length() <= 11);

    let pocket = AnyCube::from(PocketCube::from(cube));
    let some = Solver::new().solutions(pocket, &late.count(10_000)).unwrap();
    assert!(some.len() < 10_000 && some[0].was_cut_short() && some[0].is_optimal());
    assert!(pocket.apply(&some[0]).is_solved());
}

#[test]
fn many_solutions_take_no_more_than_a_few_million_nodes() {
    let cube = Cube::random(&mut Rng::from_seed(5));
    let (found, nodes) = counted(&Solver::new(), cube, Options::new().count(300));
    assert!(nodes < 6_000_000, "{nodes}");
    assert!(found.len() == 300 && found[0].length() <= 20 && !found[0].was_cut_short());
}

#[test]
fn an_option_that_cannot_be_obeyed_is_refused() {
    for options in [
        Options::new().without(Face::U).moves("R U".parse().unwrap()),
        Options::new().rank_by(|_| 1.0),
        Options::new().count(2).rank_by(|turn| if turn.face == Face::L { f64::NAN } else { 1.0 }),
    ] {
        assert_eq!(cube::solve(Cube::SOLVED, &options).unwrap_err().kind(), "conflicting_options");
    }
    let search = Search::new().without(Face::U).without(Face::D);
    assert_eq!(
        search.solve(&Cube::SOLVED, Budget::new()).unwrap_err().kind(),
        "conflicting_options"
    );
    let pocket = cube::pocket::Solver::new(goals::Options::new().without(Face::U).without(Face::D));
    assert_eq!(pocket.unwrap_err().kind(), "conflicting_options");

    let cost = |turn: Turn| if turn.face == Face::B { unreachable!("B is left out") } else { 1.0 };
    let options = Options::new().without(Face::B).without(Face::B).count(2).rank_by(cost);
    assert_eq!(
        Solver::new().solutions(Cube::from_moves("R U").unwrap(), &options).unwrap().len(),
        2
    );
}

#[test]
fn lower_bounds_are_to_the_target_and_not_for_a_goal() {
    let cube = Cube::random(&mut Rng::from_seed(6));
    assert_eq!(Solver::new().lower_bounds([cube], &Options::new().to(cube)).unwrap(), [0]);
    let cross = Options::new().goal("cross".parse().unwrap());
    assert_eq!(
        Solver::new().lower_bounds([cube], &cross).unwrap_err().kind(),
        "conflicting_options"
    );
}
