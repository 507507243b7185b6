use proptest::prelude::*;
use puzzle_core::cube::algs::CaseSet;
use puzzle_core::cube::goals::{Goal, PieceSet};
use puzzle_core::cube::{self, Colour, Cube, Face, Layers, Method, Metric, Options, Solution};

use crate::held_cube::{HeldCube, follow, held_cubes, mean_length, solved};

const TURNS_OF_TOP: [&str; 4] = ["", "U", "U2", "U'"];

/// Checks every step of `solution`, and gives how many pieces they named.
fn check(held: HeldCube, solution: &Solution) -> usize {
    let top = PieceSet::layer(Face::U);
    let mut after_cross = solution.stages()[1..].iter().flat_map(cube::layers::Stage::moves);
    assert!(after_cross.all(|it| it.direction().face != Face::B));
    follow(
        held,
        solution,
        &[
            ("cross", &solved(PieceSet::layer(Face::D) & PieceSet::EDGES)),
            ("F2L", &solved(!top)),
            ("OLL", &|cube| Goal::pieces(!top, top).is_met(cube)),
            ("PLL", &Cube::is_solved),
        ],
    )
}

proptest! {
    #[test]
    fn each_stage_reaches_its_goal_and_keeps_the_earlier_ones(held in held_cubes(PieceSet::ALL)) {
        let solution = held.solve(Method::Cfop);
        let pairs = solution.stages()[1].steps().len();
        prop_assert!(pairs <= 4);
        prop_assert_eq!(check(held, &solution), 2 * pairs);

        let colour = held.apply(&solution.moves()).colour(Face::D);
        let goal = Options::new().goal(format!("cross:{colour}").parse().unwrap());
        let shortest = cube::solve(held.input(), &goal).unwrap().length();
        prop_assert_eq!(solution.stages()[0].moves().length(Metric::Htm), shortest);
    }

    #[test]
    fn two_solved_layers_are_kept(held in held_cubes(PieceSet::layer(Face::U))) {
        let solution = held.solve(Method::Cfop);
        check(held, &solution);
        prop_assert!(solution.stages()[..2].iter().all(|stage| stage.steps().is_empty()));
    }
}

/// Calls `is_named` with each case of `set` from each side, and the name that its step gives.
fn for_each_side(set: CaseSet, stage: usize, is_named: impl Fn(&str, &str) -> bool) {
    let options = Options::new().method(Method::Cfop).cross([Colour::Yellow]);
    let turns = TURNS_OF_TOP.map(|turn| Cube::SOLVED.apply_text(turn).unwrap());
    for case in set.cases() {
        for (before, after) in turns.iter().flat_map(|&before| turns.map(|after| (before, after))) {
            let held = HeldCube::from(before.then(case.cube()).then(after));
            let solution = cube::solve(held.input(), &options).unwrap();
            check(held, &solution);
            let step = &solution.stages()[stage].steps()[0];
            let name = step.sequence().unwrap();
            assert!(is_named(case.name(), name), "{} is not {name}", case.name());
            assert!(format!("{} {}", step.look(), step.why()).contains(name));
            assert!(stage == 1 || step.moves().iter().all(|it| it.layers() != Layers::Whole));
        }
    }
}

#[test]
fn all_57_oll_cases_are_recognised_from_all_four_sides() {
    for_each_side(CaseSet::Oll, 2, |case, name| name == case);
}

#[test]
fn all_21_pll_cases_are_recognised_from_all_four_sides() {
    for_each_side(CaseSet::Pll, 3, |case, name| name == format!("{case} perm"));
}

#[test]
fn all_41_cases_of_the_last_pair_are_solved_in_one_step() {
    for_each_side(CaseSet::F2l, 1, |_, name| name.starts_with("F2L "));
}

#[test]
fn a_case_is_described_as_it_looks() {
    let look = |scramble: &str, stage: usize| {
        let solution = HeldCube::scrambled(scramble).solve(Method::Cfop);
        solution.stages()[stage].steps()[0].look().to_owned()
    };
    assert_eq!(
        look("z2 F U R U' R' F'", 2),
        "The yellow edges on top make a line, and two corners have yellow facing up. The case is \
         OLL 45."
    );
    assert_eq!(
        look("z2 R U R' U' R' F R2 U' R' U' R U R' F'", 3),
        "On one side of the top layer the two corners match. The case is T perm."
    );
    assert_eq!(
        look("z2 R U' R'", 1),
        "Find the white, green and orange corner, which is on top with white on the side, and the \
         green and orange edge, which is on top with green facing up."
    );
}

#[test]
fn solutions_are_under_54_moves_on_average_and_under_50_from_the_best_colour() {
    let options = Options::new().method(Method::Cfop);
    assert!(mean_length(200, &options) < 54.0);
    assert!(mean_length(50, &options.cross(Colour::ALL.iter().copied())) < 50.0);
}
