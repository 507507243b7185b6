//! The Pocket Cube's solver, against a plain breadth-first search.
#![cfg(feature = "alloc")]

use std::collections::{HashMap, HashSet};

use puzzle_base::{Diagnostic, Rng};
use puzzle_cubes::goals::MAX_COUNT;
use puzzle_cubes::pocket::{MIN_SCRAMBLE_DISTANCE, Options, PocketCube, Solver};
use puzzle_cubes::{Face, Metric, Turn};

fn after(cube: PocketCube, turns: &[Turn]) -> PocketCube {
    turns.iter().copied().fold(cube, PocketCube::turn)
}

/// The distance from `centre` of each cube within `radius`.
fn distances_within(
    centre: PocketCube,
    metric: Metric,
    radius: usize,
) -> HashMap<PocketCube, usize> {
    let turns: Vec<_> = Turn::ALL[..9].iter().filter(|&&turn| metric.length([turn]) == 1).collect();
    let mut distances = HashMap::from([(centre, 0)]);
    let mut frontier = vec![centre];
    for depth in 1..=radius {
        let next = frontier.iter().flat_map(|cube| turns.iter().map(|&&turn| cube.turn(turn)));
        let fresh: HashSet<_> = next.filter(|cube| !distances.contains_key(cube)).collect();
        distances.extend(fresh.iter().map(|&cube| (cube, depth)));
        frontier = fresh.into_iter().collect();
    }
    distances
}

#[test]
fn solutions_are_as_short_as_two_searches_that_meet_in_the_middle() {
    let mut rng = Rng::from_seed(1);
    for (metric, near, far) in [(Metric::Htm, 6, 5), (Metric::Qtm, 8, 6)] {
        let solver = Solver::new(Options::new().metric(metric)).unwrap();
        let home = distances_within(PocketCube::SOLVED, metric, near);
        for _ in 0..20 {
            let cube = PocketCube::random(&mut rng);
            let ways = distances_within(cube, metric, far).into_iter();
            let shortest = ways.filter_map(|(middle, out)| Some(out + home.get(&middle)?)).min();
            let turns = solver.solve(cube).unwrap().remove(0);
            assert_eq!(after(cube, &turns), PocketCube::SOLVED);
            assert_eq!(Some(metric.length(turns)), shortest);
        }
    }
}

#[test]
fn any_face_can_be_left_alone_at_no_cost() {
    let mut rng = Rng::from_seed(2);
    for &metric in Metric::ALL {
        let options = Options::new().metric(metric).count(20);
        let free = Solver::new(options).unwrap();
        let lengths =
            |all: Vec<Vec<Turn>>| all.into_iter().map(|s| metric.length(s)).collect::<Vec<_>>();
        for face in Face::ALL {
            let cube = PocketCube::random(&mut rng);
            let all = Solver::new(options.without(face)).unwrap().solve(cube).unwrap();
            assert_eq!(all.iter().collect::<HashSet<_>>().len(), 20);
            assert!(all.iter().all(|turns| after(cube, turns) == PocketCube::SOLVED));
            assert!(all.iter().flatten().all(|turn| turn.face != face));
            let found = lengths(all);
            assert!(found.is_sorted());
            assert_eq!(found, lengths(free.solve(cube).unwrap()));
        }
    }
}

#[test]
fn another_state_can_be_the_target() {
    let mut rng = Rng::from_seed(3);
    for face in Face::ALL.repeat(3) {
        let solver = Solver::new(Options::new().without(face)).unwrap();
        let [cube, target] = [(); 2].map(|()| PocketCube::random(&mut rng));
        assert_eq!(after(cube, &solver.solve_to(cube, target).unwrap()[0]), target);
        assert_eq!(solver.solve_to(cube, cube).unwrap(), [[]]);
    }
}

#[test]
fn the_limits_hold() {
    let cube = PocketCube::random(&mut Rng::from_seed(4));
    let solve = |options| Solver::new(options).and_then(|solver| solver.solve(cube));
    let shortest = solve(Options::new()).unwrap()[0].len();
    assert_eq!(solve(Options::new().max_length(shortest - 1)).unwrap_err().kind(), "no_solution");
    let many = Options::new().count(MAX_COUNT);
    assert!(solve(many.max_length(shortest)).unwrap().iter().all(|turns| turns.len() == shortest));
    assert_eq!(solve(many).unwrap().len(), MAX_COUNT);
    assert_eq!(solve(many.metric(Metric::Qtm)).unwrap().len(), MAX_COUNT);
    assert_eq!(solve(Options::new().count(0)).unwrap_err().kind(), "bad_count");
}

#[test]
fn scrambles_are_spread_over_the_distances_as_the_states_are() {
    const DRAWS: usize = 40_000;
    let solver = Solver::new(Options::new()).unwrap();
    let mut rng = Rng::from_seed(5);
    let mut counts = [0.0; 12];
    for _ in 0..DRAWS {
        let (cube, turns) = solver.scramble(&mut rng);
        assert_eq!(after(PocketCube::SOLVED, &turns), cube);
        counts[turns.len()] += 1.0;
    }
    assert_eq!(counts[..MIN_SCRAMBLE_DISTANCE], [0.0; 4]);
    let states = [1847.0, 9992.0, 50_136.0, 227_536.0, 870_072.0, 1_887_748.0, 623_800.0, 2644.0];
    let expected = states.map(|count| count / states.iter().sum::<f64>() * DRAWS as f64);
    let terms = counts[4..]
        .iter()
        .zip(expected)
        .map(|(seen, expected)| (seen - expected).powi(2) / expected);
    // Exceeded once in 1,000 with seven degrees of freedom.
    assert!(terms.sum::<f64>() < 24.3);
}
