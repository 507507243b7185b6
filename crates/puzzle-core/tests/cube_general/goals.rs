//! Each named goal, checked on stickers.

use puzzle_core::Rng;
use puzzle_core::cube::goals::PieceSet;
use puzzle_core::cube::{Cube, Face, Options, Solution, Solver};

use crate::cube_after;
use crate::sticker_cube::StickerCube;

const SCRAMBLE: &str = "D2 F' R U2 L B' D R2 F U' L2 B";

fn solve(scramble: &str, goal: &str, options: Options) -> Solution {
    Solver::new().solve(cube_after(scramble), &options.goal(goal.parse().unwrap())).unwrap()
}

fn mask(faces: &str) -> StickerCube {
    StickerCube(faces.replace(' ', "").into_bytes().try_into().unwrap())
}

#[test]
fn a_goal_is_as_short_as_the_mask_of_its_stickers() {
    let goals = [
        ("pair:D:FR", "????U???? ???RR?RR? ????FF?FF ?DDDDD?D? ????L??L? ????B??B?"),
        ("f2l", "????U???? ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB"),
        ("oll", "UUUUUUUUU ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB"),
        ("2x2x2:DBL", "????U???? ????R???? ????F???? ???DD?DD? ???LL?LL? ????BB?BB"),
        ("2x2x3:D:DL", "????U???? ????R???? ???FF?FF? DD?DD?DD? ???LLLLLL ????BB?BB"),
        ("DF URF", "????U???U R???R???? ??F?F??F? ?D??D???? ????L???? ????B????"),
    ];
    for (goal, stickers) in goals {
        let (solution, mask) =
            (solve(SCRAMBLE, goal, Options::new().optimal(true)), mask(stickers));
        assert!(StickerCube::solved().after(SCRAMBLE).after(&solution.to_string()).shows(mask));
        let options = Options::new().optimal(true).mask(mask.text().parse().unwrap());
        let by_mask = Solver::new().solve(cube_after(SCRAMBLE), &options).unwrap();
        assert_eq!(solution.length(), by_mask.length(), "{goal}");
    }
}

#[test]
fn the_centres_do_not_bind_a_roux_block() {
    let blocks = [
        ("roux", "????????? ????????? ???F??F?? D??D??D?? ???LLLLLL ?????B??B"),
        ("roux2", "????????? ???RRRRRR ???F?FF?F D?DD?DD?D ???LLLLLL ???B?BB?B"),
    ];
    for (goal, stickers) in blocks {
        let solution = solve(SCRAMBLE, goal, Options::new());
        let end = StickerCube::solved().after(SCRAMBLE).after(&solution.to_string());
        let rotations = ["", "R M' L'", "R2 M2 L2", "R' M L"];
        assert!(rotations.iter().any(|it| end.after(it).shows(mask(stickers))), "{goal}");
        assert_eq!(solve("R L'", goal, Options::new()).length(), 0, "{goal}");
    }
}

#[test]
fn a_reduced_cube_is_solved_by_the_moves_that_are_left() {
    for (goal, moves) in [("domino", "U D R2 L2 F2 B2"), ("htr", "U2 D2 R2 L2 F2 B2")] {
        let options = Options::new().moves(moves.parse().unwrap());
        assert!(Solver::new().solve(cube_after(SCRAMBLE), &options).is_err());
        let reduced = cube_after(SCRAMBLE).apply(&solve(SCRAMBLE, goal, Options::new()));
        assert_eq!(reduced.apply(&Solver::new().solve(reduced, &options).unwrap()), Cube::SOLVED);
    }
}

#[test]
fn any_face_is_the_best_of_the_six_and_is_named() {
    for goal in ["cross", "xcross", "2x2x2"] {
        let on = |face: Face| solve(SCRAMBLE, &format!("{goal}:{face}"), Options::new()).length();
        let best = solve(SCRAMBLE, &format!("{goal}:any"), Options::new());
        assert_eq!(Some(best.length()), Face::ALL.into_iter().map(on).min());
        let chosen = best.goal().unwrap();
        assert!(chosen.face().is_some() && chosen.is_met(cube_after(SCRAMBLE).apply(&best)));
        assert_eq!(chosen.slots() == PieceSet::NONE, goal == "cross");
    }
}

#[test]
fn a_colour_names_the_face_of_its_centre() {
    let solution = solve(SCRAMBLE, "cross:green", Options::new());
    assert_eq!(solution.goal().unwrap().face(), Some(Face::F));
}

#[test]
fn two_layers_of_a_random_cube_are_solved() {
    let cube = Cube::random(&mut Rng::from_seed(1));
    let solution = Solver::new().solve(cube, &Options::new().goal("f2l".parse().unwrap())).unwrap();
    let end = cube.apply(&solution).to_string().into_bytes();
    let layers = mask("????U???? ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB");
    assert!(StickerCube(end.try_into().unwrap()).shows(layers));
    assert!(solution.length() <= 20, "{solution}");
}
