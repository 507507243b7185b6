//! The layers method, as a person would follow it.
#![cfg(feature = "alloc")]

use proptest::prelude::*;
use puzzle_base::Rng;
use puzzle_cubes::goals::{Goal, PieceSet};
use puzzle_cubes::{Cube, Face, Turn, layers};

fn stage_goals() -> [(&'static str, Goal); 7] {
    let (bottom, top) = (PieceSet::layer(Face::D), PieceSet::layer(Face::U));
    [
        ("cross", Goal::cross(Face::D)),
        ("first-layer corners", Goal::pieces(bottom, PieceSet::NONE)),
        ("middle edges", Goal::pieces(!top, PieceSet::NONE)),
        ("top cross", Goal::pieces(!top, PieceSet::EDGES)),
        ("top face", Goal::pieces(!top, top)),
        ("top corners", Goal::pieces(!top | PieceSet::CORNERS, top)),
        ("top edges", Goal::pieces(PieceSet::ALL, PieceSet::NONE)),
    ]
}

fn check(start: Cube) -> usize {
    let solution = layers::solve(start);
    let mut cube = start;
    for (stage, (name, goal)) in solution.stages().iter().zip(stage_goals()) {
        assert_eq!(stage.name(), name);
        assert_eq!(stage.steps().is_empty(), goal.is_met(cube), "{name}");
        cube = stage.turns().fold(cube, Cube::turn);
        assert!(goal.is_met(cube), "{name}");
    }
    let turns: Vec<_> = solution.turns().collect();
    assert_eq!(turns.iter().copied().fold(start, Cube::turn), Cube::SOLVED);
    assert!(turns.windows(2).all(|two| two[0].face != two[1].face));
    assert!(turns.windows(3).all(|t| t[0].face != t[2].face || t[0].face != t[1].face.opposite()));
    turns.len()
}

proptest! {
    #[test]
    fn each_stage_achieves_its_goal_and_keeps_the_earlier_ones(seed: u64) {
        check(Cube::random(&mut Rng::from_seed(seed)));
    }

    #[test]
    fn nearly_solved_cubes_are_solved_too(turns in prop::collection::vec(0..18_usize, 0..5)) {
        check(turns.into_iter().map(|index| Turn::ALL[index]).fold(Cube::SOLVED, Cube::turn));
    }

    #[test]
    fn a_last_layer_is_solved_too(seed: u64) {
        check(PieceSet::layer(Face::U).random_cube(&mut Rng::from_seed(seed)));
    }
}

#[test]
fn a_known_case_gets_its_known_sequence() {
    let sune = "R U R' U R U2 R'";
    let solution = layers::solve(Cube::from_moves(sune).unwrap().inverse());
    assert_eq!(solution.turns().map(|turn| turn.to_string()).collect::<Vec<_>>().join(" "), sune);
    assert_eq!(solution.stages()[4].steps()[0].purpose(), "Twist three top corners with the Sune.");
}

#[test]
fn solutions_are_well_under_110_moves_on_average() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/cubes-random.txt");
    let text = std::fs::read_to_string(path).unwrap();
    let lengths = text.lines().take(200).map(|line| check(Cube::from_stickers(line).unwrap()));
    assert!(lengths.sum::<usize>() < 200 * 85);
}
