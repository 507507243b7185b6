use proptest::prelude::*;
use puzzle_core::cube::goals::PieceSet;
use puzzle_core::cube::{self, Colour, Face, Method, Options, Scheme, sol};

use crate::held_cube::{HeldCube, held_cubes, random_cubes, steps};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_sol_file_has_every_move_and_reads_back(
        held in held_cubes(PieceSet::ALL),
        method in prop::sample::select(&[Method::Beginner, Method::Cfop][..]),
    ) {
        let solution = held.solve(method);
        let text = solution.instructions().to_string();
        prop_assert_eq!(&sol::read(&text).unwrap()[..], solution.turns());
        prop_assert!(steps(&solution).all(|it| text.contains(it.look()) && text.contains(it.why())));

        let (mut held, mut moves) = (held, solution.moves().into_iter());
        for line in text.lines().filter(|line| !line.is_empty()) {
            if !line.starts_with('#') {
                let step = moves.next().unwrap();
                prop_assert_eq!(line, sol::describe_move(step));
                held = held.apply(&[step].into_iter().collect());
            } else if line.contains("on top and the") && line.ends_with("centre in front.") {
                let [top, front] = [Face::U, Face::F].map(|face| held.colour(face));
                let (top, front) = (format!("the {top} centre"), format!("the {front} centre in"));
                prop_assert!(line.find(&top).unwrap() < line.find(&front).unwrap());
            }
        }
        prop_assert!(held.cube.is_solved() && moves.next().is_none());
    }
}

#[test]
fn a_solution_with_no_rotation_has_only_the_first_kinds_of_line() {
    let text = HeldCube::scrambled("U' L' U R U' L U R' U2").solve(Method::Cfop);
    let text = text.instructions().to_string();
    assert!(text.contains("# Do not rotate the whole cube between turns.\n"));
    assert!(text.lines().all(|it| it.is_empty() || it.starts_with('#') || it.contains(" face ")));
}

#[test]
fn another_scheme_rewords_the_steps_too() {
    let held = random_cubes(1)[0];
    let scheme: Scheme = "red-blue".parse().unwrap();
    let options = Options::new().method(Method::Beginner).cross([Colour::Red]).scheme(scheme);
    assert_eq!(
        held.solve(Method::Beginner).instructions().scheme(scheme).to_string(),
        cube::solve(held.cube, &options).unwrap().instructions().to_string()
    );
}
