use std::collections::BTreeSet;

use proptest::prelude::*;
use puzzle_core::Rng;
use puzzle_core::cube::goals::{Goal, PieceSet};
use puzzle_core::cube::{Colour, Cube, Face, Grip, Layers, Method, Moves, Options, Solution};

use crate::held_cube::{HeldCube, follow, held_cubes, mean_length, random_cubes, solved, steps};

const SEQUENCES: [(&str, &str); 7] = [
    ("trigger", "R U R' U'"),
    ("right insert", "U R U' R' U' F' U F"),
    ("left insert", "U' L' U L U F U' F'"),
    ("edge flip", "F R U R' U' F'"),
    ("edge swap", "R U R' U R U2 R' U"),
    ("corner cycle", "U R U' L' U R' U' L"),
    ("corner twist", "R' D' R D"),
];

/// Solves `held` and checks every step. It gives how many pieces they named too.
fn check(held: HeldCube) -> (Solution, usize) {
    let (bottom, top) = (PieceSet::layer(Face::D), PieceSet::layer(Face::U));
    let solution = held.solve(Method::Beginner);
    let named = follow(
        held,
        &solution,
        &[
            ("cross", &solved(bottom & PieceSet::EDGES)),
            ("first-layer corners", &solved(bottom)),
            ("middle edges", &solved(!top)),
            ("top cross", &|cube| Goal::pieces(!top, PieceSet::EDGES).is_met(cube)),
            ("top edges", &solved(PieceSet::EDGES)),
            ("top corners", &|cube| cube.pieces().corners == Cube::SOLVED.pieces().corners),
            ("corner twists", &Cube::is_solved),
        ],
    );
    for step in solution.moves() {
        let is_back = step.direction().face == Face::B;
        assert!(step.layers() == Layers::Whole || (step.layers() == Layers::Face && !is_back));
    }
    (solution, named)
}

fn first_stage_with_steps(solution: &Solution) -> Option<usize> {
    solution.stages().iter().position(|stage| !stage.steps().is_empty())
}

proptest! {
    #[test]
    fn each_stage_reaches_its_goal_and_keeps_the_earlier_ones(held in held_cubes(PieceSet::ALL)) {
        prop_assert!(check(held).1 >= 4);
    }

    #[test]
    fn two_solved_layers_of_any_colour_are_kept(
        face in prop::sample::select(&Face::ALL[..]),
        seed: u64,
    ) {
        let cube = PieceSet::layer(face).random_cube(&mut Rng::from_seed(seed));
        prop_assert!(first_stage_with_steps(&check(cube.into()).0).is_none_or(|stage| stage >= 3));
    }

    #[test]
    fn a_first_layer_that_is_turned_is_turned_back(held in held_cubes(!PieceSet::layer(Face::D))) {
        let is_whole = |it: &HeldCube| solved(PieceSet::layer(Face::D))(it.cube);
        let upright = Grip::all().map(|grip| held.regrip(grip)).find(is_whole).unwrap();
        let (solution, _) = check(upright.apply(&"D".parse().unwrap()));
        prop_assert_eq!(solution.stages()[0].moves().to_string(), "D'");
        prop_assert!(solution.stages()[1].steps().is_empty());
    }
}

#[test]
fn one_cube_is_solved_from_white_in_all_grips() {
    for grip in Grip::all() {
        let held = random_cubes(1)[0].regrip(grip);
        assert_eq!(held.apply(&check(held).0.moves()).colour(Face::D), Colour::White);
    }
}

#[test]
fn a_step_is_a_set_up_and_then_a_sequence_in_its_one_spelling() {
    let (mut used, mut plain) = (BTreeSet::new(), BTreeSet::new());
    for held in random_cubes(200) {
        for step in steps(&held.solve(Method::Beginner)) {
            let turns = step.moves().iter().skip_while(|it| it.layers() == Layers::Whole);
            let mut rest = turns.collect::<Moves>().to_string();
            if let Some(name) = step.sequence() {
                let (_, notation) = SEQUENCES.into_iter().find(|(own, _)| *own == name).unwrap();
                assert!(step.why().contains(notation) && rest.ends_with(notation));
                while rest.ends_with(notation) {
                    rest = rest[..rest.len() - notation.len()].trim_end().into();
                }
                assert!(["", "U", "U2", "U'"].contains(&rest.as_str()), "{}", step.moves());
                used.insert(name.to_owned());
            } else {
                plain.insert(rest.trim_start_matches(['U', '2', '\'', ' ']).to_owned());
            }
        }
    }
    assert_eq!(used.len(), SEQUENCES.len());
    assert_eq!(Vec::from_iter(plain), ["", "D", "D'", "D2", "F", "F'", "F2", "R' F R"]);
}

#[test]
fn a_corner_faces_the_way_that_its_step_says() {
    let stickers = [("faces right", 9), ("facing up, it", 8), ("facing you", 20)];
    let mut seen = BTreeSet::new();
    for mut held in random_cubes(20) {
        for step in steps(&held.solve(Method::Beginner)) {
            if let Some((_, at)) = stickers.into_iter().find(|(it, _)| step.why().contains(it)) {
                let set_up = step.moves().iter().take_while(|it| it.to_string() != "R").collect();
                let cube = held.apply(&set_up).cube;
                assert_eq!(cube.stickers().symbols()[at], 'D', "{}", step.why());
                seen.insert(at);
            }
            held = held.apply(step.moves());
        }
    }
    assert_eq!(seen.len(), stickers.len());
}

#[test]
fn corners_are_twisted_in_the_order_that_the_words_give() {
    for mut held in random_cubes(50) {
        for step in steps(&held.solve(Method::Beginner)) {
            if step.sequence() == Some("corner twist") {
                let is_twisted =
                    |turn: &&str| held.cube.apply_text(turn).unwrap().pieces().twists[0] != 0;
                let turn = ["", "U ", "U2 ", "U' "].into_iter().find(is_twisted).unwrap();
                assert!(step.moves().to_string().starts_with(&format!("{turn}R' D'")));
            }
            held = held.apply(step.moves());
        }
    }
}

#[test]
fn a_cube_that_is_put_down_between_two_corner_twists_goes_on_from_there() {
    for grip in Grip::all() {
        let held = HeldCube::scrambled("(R' D' R D)2 U (R' D' R D)4 U2 (R' D' R D)2").regrip(grip);
        let solution = held.solve(Method::Beginner);
        assert_eq!(first_stage_with_steps(&solution), Some(6));
        assert!(held.cube.apply(&solution).is_solved());
    }
}

#[test]
fn a_solved_cube_needs_no_step_and_one_turn_needs_one() {
    assert_eq!(steps(&check(Cube::SOLVED.into()).0).count(), 0);
    for scramble in ["U", "R2", "F'", "D", "L", "B2"] {
        assert_eq!(check(HeldCube::scrambled(scramble)).0.length(), 1);
    }
}

#[test]
fn solutions_are_under_125_turns_on_average() {
    assert!(mean_length(200, &Options::new().method(Method::Beginner)) < 125.0);
}
