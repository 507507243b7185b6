//! What both solvers promise. The emulated boards check their flash, stack and instructions.
#![cfg(all(feature = "medium", feature = "small"))]

use std::cell::Cell;

use puzzle_base::{Budget, Rng};
use puzzle_cubes::search::Search;
use puzzle_cubes::{Amount, Cube, Face, Turn};
use puzzle_firmware_solvers::{Request, SolveError, TurnBuffer, medium, small};

type Solver = fn(Cube, &Request<'_>) -> Result<TurnBuffer, SolveError>;

const SOLVERS: [Solver; 2] = [medium::solve, small::solve];
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// The length of the solution, which must solve the cube as the request says.
fn length(solve: Solver, cube: Cube, request: &Request<'_>) -> Result<usize, SolveError> {
    let solution = solve(cube, request)?;
    let turns = solution.turns();
    assert!(cube.apply(turns.iter().copied()).is_solved(), "{cube}: {solution}");
    assert!(turns.iter().all(|turn| Some(turn.face) != request.without), "{cube}: {solution}");
    assert!(turns.windows(2).all(|pair| pair[0].face != pair[1].face), "{cube}: {solution}");
    assert!(request.max_length.is_none_or(|most| turns.len() <= most), "{cube}: {solution}");
    Ok(turns.len())
}

fn random_cubes(count: usize) -> impl Iterator<Item = Cube> {
    let mut rng = Rng::from_seed(7);
    (0..count).map(move |_| Cube::random(&mut rng))
}

fn mean_length(solve: Solver, count: u16, request: &Request<'_>) -> f64 {
    let lengths = random_cubes(count.into()).map(|cube| length(solve, cube, request).unwrap());
    f64::from(lengths.sum::<usize>() as u32) / f64::from(count)
}

fn within(max_length: usize) -> Request<'static> {
    Request { max_length: Some(max_length), ..Request::default() }
}

#[test]
fn random_cubes_get_short_solutions() {
    assert!(mean_length(medium::solve, 2000, &Request::default()) <= 20.3);
    assert!(mean_length(small::solve, 50, &Request::default()) <= 23.5);
}

#[test]
fn any_face_can_be_left_out() {
    for face in Face::ALL {
        let request = Request { without: Some(face), ..Request::default() };
        assert!(mean_length(medium::solve, 10, &request) <= 24.0);
        assert!(mean_length(small::solve, 5, &request) <= 28.0);
        // The hardest case for five faces is a turn of the sixth.
        for turn in Turn::ALL.into_iter().filter(|turn| turn.face == face) {
            for solve in SOLVERS {
                assert!(length(solve, Cube::SOLVED.turn(turn), &request).is_ok());
            }
        }
    }
}

#[test]
fn symmetric_cubes_are_solved() {
    for moves in include_str!("../../../data/cubes-symmetric.txt").lines().chain([SUPERFLIP]) {
        let cube = Cube::from_moves(moves).unwrap();
        for solve in SOLVERS {
            for without in [None, Some(Face::D)] {
                assert!(length(solve, cube, &Request { without, ..Request::default() }).is_ok());
            }
        }
    }
}

/// The boards count the instructions of only a few such cubes.
#[test]
fn the_small_solver_keeps_its_budget_near_a_subgroup() {
    let mut rng = Rng::from_seed(5);
    let domino = Turn::ALL.map(|turn| match turn.face {
        Face::U | Face::D => turn,
        face => Turn::new(face, Amount::Half),
    });
    for round in 0..60 {
        let start = Cube::from_moves(["", SUPERFLIP][round % 2]).unwrap();
        let cube = start.apply((0..round / 2 * 3).map(|_| domino[rng.below(18)]));
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) == 1100;
        let request = Request { stop: Some(&stop), ..Request::default() };
        assert!(length(small::solve, cube, &request).is_ok() && polls.get() < 1100, "{cube}");
    }
}

#[test]
fn near_cubes_get_shortest_solutions_and_true_proofs() {
    let mut rng = Rng::from_seed(3);
    for (solve, near) in SOLVERS.into_iter().zip([8, 6]) {
        assert_eq!(length(solve, Cube::SOLVED, &Request::default()), Ok(0));
        for round in 0..200 {
            let without = Face::ALL.get(round % 12).copied();
            let turns = std::iter::repeat_with(|| Turn::ALL[rng.below(18)]);
            let turns = turns.filter(|turn| Some(turn.face) != without).take(1 + round % near);
            let cube = Cube::SOLVED.apply(turns);
            let desktop = without.map_or(Search::new(), |face| Search::new().without(face));
            let least = desktop.optimal(true).solve(&cube, Budget::new()).unwrap().iter().count();
            let request = Request { without, ..Request::default() };
            assert_eq!(length(solve, cube, &request), Ok(least), "{cube}");
            let limited = |most| length(solve, cube, &Request { without, ..within(most) });
            assert_eq!(limited(least), Ok(least), "{cube}");
            assert!(least == 0 || limited(least - 1) == Err(SolveError::NoSolution), "{cube}");
        }
    }
}

#[test]
fn a_proof_past_the_first_passes_is_true() {
    let cube = Cube::from_moves("R U F' L2 D B R' U2 F").unwrap();
    for solve in SOLVERS {
        assert_eq!(length(solve, cube, &within(9)), Ok(9));
        assert_eq!(length(solve, cube, &within(7)), Err(SolveError::NoSolution));
    }
    let farther = cube.apply_text("L D'").unwrap();
    assert_eq!(length(medium::solve, farther, &within(10)), Err(SolveError::NoSolution));
    assert_eq!(length(medium::solve, farther, &within(11)), Ok(11));
}

#[test]
fn a_maximum_length_is_met_or_the_nodes_run_out() {
    for (solve, usual) in SOLVERS.into_iter().zip([20, 23]) {
        for cube in random_cubes(10) {
            assert!(length(solve, cube, &within(usual)).is_ok());
            assert!(length(solve, cube, &within(usize::MAX)).is_ok());
            let brief = Request { nodes: Some(50_000), ..within(14) };
            assert_eq!(length(solve, cube, &brief), Err(SolveError::OutOfBudget));
        }
    }
}

#[test]
fn more_nodes_give_shorter_solutions_and_one_gives_some() {
    for solve in SOLVERS {
        let [few, many] = [1, 2_000_000].map(|nodes| {
            mean_length(solve, 10, &Request { nodes: Some(nodes), ..Request::default() })
        });
        assert!(many + 0.5 < few, "{many} and {few}");
    }
}

#[test]
fn a_stop_is_obeyed_at_once_with_the_best_so_far() {
    let cube = Cube::random(&mut Rng::from_seed(7));
    for solve in SOLVERS {
        for (last_poll, max_length) in [(3, Some(15)), (500, None)] {
            let polls = Cell::new(0);
            let stop = || polls.replace(polls.get() + 1) + 1 == last_poll;
            let nodes = Some(u64::MAX);
            let request = Request { max_length, nodes, stop: Some(&stop), without: None };
            let failure = length(solve, cube, &request).err();
            assert_eq!(failure, max_length.map(|_| SolveError::Stopped));
            assert_eq!(polls.get(), last_poll);
        }
    }
}
