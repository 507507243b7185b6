use puzzle_core::cube::{AnyCube, Moves, Scheme, sol};
use puzzle_core::save::Save;

use super::{RealCube, move_after, saved, saved_game, scrambled, user, user_with, written};
use crate::play::tests::user::TestUser;

/// A user at the start of the lesson that has this key, with the same cube in their hands.
fn learning(seed: u64, method: char) -> (TestUser, RealCube) {
    let game = scrambled(seed, Scheme::WHITE_RED);
    let mut user = user_with(&Save::Cube(game.clone()));
    user.types(&format!("l{method}"));
    (user, RealCube::of(&game))
}

/// Asks for the whole hint, and makes its next move by the keys that it names, unless all is done.
fn follow_hint(user: &mut TestUser, real: &mut RealCube) -> Option<()> {
    let screen = user.types_without_waiting("hhh").screen();
    real.make(move_after(&screen, "Next is ")?);
    let keys = screen.split_once("Type: ")?.1.split('│').next()?;
    user.types_without_waiting(&keys.replace(' ', "").replace("Shift+", ""));
    Some(())
}

fn follow_hints_to_the_end(user: &mut TestUser, real: &mut RealCube) {
    let moves = (0..400).map_while(|_| follow_hint(user, real)).count();
    assert!(real.cube.is_solved(), "after {moves} moves\n{}", user.screen());
    real.assert_is_drawn_for(user.wait().sees("Every stage is done"));
}

#[test]
fn a_solved_cube_is_scrambled_first() {
    let mut user = user();
    user.types("l").snapshot("cube-lessons").types("⏎").sees("scrambled").snapshot("cube-lesson");
    assert!(!saved_game(&mut user).is_solved());
}

#[test]
fn a_hint_comes_in_three_steps_and_lights_its_piece() {
    let (mut user, mut real) = learning(1, 'b');
    while user.screen().contains("Stage 1 of") {
        follow_hint(&mut user, &mut real).unwrap();
    }
    let lit = |user: &mut TestUser| user.screen().matches('[').count();
    assert_eq!(lit(user.sees("that stage is finished")), 0);
    assert_eq!(lit(user.types("h").sees("corner").does_not_see("Do the")), 3);
    user.types("h").sees("Do the").does_not_see("To do:");
    user.types("h").sees("To do:").snapshot("cube-lesson-hint");
}

#[test]
fn the_keys_that_the_hints_name_solve_the_cube() {
    for (method, seed) in [('b', 2), ('f', 3), ('f', 4)] {
        let (mut user, mut real) = learning(seed, method);
        follow_hints_to_the_end(&mut user, &mut real);
        assert!(saved_game(&mut user).is_solved());
    }
}

#[test]
fn the_lesson_goes_on_after_a_slip() {
    for method in ['b', 'f'] {
        let (mut user, mut real) = learning(7, method);
        (0..25).for_each(|_| follow_hint(&mut user, &mut real).unwrap());
        user.types("b").sees("not the lesson's move").types("xl");
        "B x L".parse::<Moves>().unwrap().into_iter().for_each(|step| real.make(step));
        follow_hints_to_the_end(&mut user, &mut real);
    }
}

#[test]
fn each_key_makes_its_move_and_can_be_taken_back() {
    let (mut user, mut real) = learning(8, 'f');
    let start = RealCube::of(&real.game());
    let moves: Moves = "x R y' U' z L M M' Rw Fw' F x' z'".parse().unwrap();
    moves.iter().for_each(|&step| real.make(step));
    real.assert_is_drawn_for(user.types("xrYUz←mMtrtFtt⇱XZ"));
    start.assert_is_drawn_for(user.types(&"⌦".repeat(moves.len())).sees("Took back x with x'"));
    user.types("⌫").sees("no move to take back");
    real.assert_is_drawn_for(user.types(&"⇥".repeat(moves.len())));
}

#[test]
fn a_lesson_is_saved_written_and_left_for_the_cube_as_first_held() {
    let (mut user, mut real) = learning(9, 'b');
    (0..12).for_each(|_| follow_hint(&mut user, &mut real).unwrap());
    real.hold(Scheme::WHITE_RED);
    let game = saved_game(&mut user);
    assert_eq!((game.cube(), game.scheme()), (AnyCube::from(real.cube), real.scheme));
    let turns = sol::read(&written(&mut user, "w", "SOL")).unwrap();
    assert_eq!(game.start().apply(turns), game.cube());
    real.assert_is_drawn_for(user.types("⎋").sees("as at first, with white on top, red in front"));
}

#[test]
fn a_lesson_that_is_left_or_saved_inside_a_sequence_goes_on_there() {
    let (mut user, mut real) = learning(2, 'b');
    while !user.screen().contains("Stage 7 of") {
        follow_hint(&mut user, &mut real).unwrap();
    }
    for _ in 0..7 {
        follow_hint(&mut user, &mut real).unwrap();
        real.assert_is_drawn_for(user.types("⎋lb").sees("Stage 7 of"));
    }
    let mut user = user_with(&saved(&mut user));
    user.types("lb").sees("Stage 7 of").types("⌫⌫⌫⌫⌫⇥⇥⇥⇥⇥");
    real.assert_is_drawn_for(&mut user);
    follow_hints_to_the_end(&mut user, &mut real);
}
