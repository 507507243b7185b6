use std::time::Duration;

use puzzle_core::cube::{
    AnyCube, Cube, Face, Game, Layers, Method, Options, Scheme, Solution, Turn, sol, solve,
};
use puzzle_core::save::Save;

use super::{RealCube, move_after, saved_game, scrambled, user, user_with};
use crate::play::drawing::ColourMode;
use crate::play::tests::user::TestUser;

/// A user at the start of the solution that this key of the Solve menu finds.
fn replaying(game: &Game, method: char) -> TestUser {
    let mut user = user_with(&Save::Cube(game.clone()));
    user.types(&format!("c{method}n"));
    user
}

fn solution(game: &Game, method: Method) -> Solution {
    solve(game.cube(), &Options::new().method(method).scheme(game.scheme())).unwrap()
}

/// Presses an arrow, and does on the real cube what the screen then says.
fn step(user: &mut TestUser, arrow: &str, real: &mut RealCube) {
    let label = if arrow == "→" { "Just shown: " } else { ", make " };
    let Some(step) = move_after(&user.types_without_waiting(arrow).screen(), label) else { return };
    real.make(step);
    if step.layers() != Layers::Face {
        let [top, front] = [Face::U, Face::F].map(|face| real.scheme.colour(face));
        user.sees(&sol::describe_move(step)).sees(&format!("Now: {top} on top, {front} in front"));
        real.assert_is_drawn_for(user);
    }
}

#[test]
fn it_starts_paused_and_says_how_to_hold_the_cube() {
    let mut user = replaying(&scrambled(1, Scheme::WHITE_RED), 's');
    user.0.tick(Duration::from_secs(60));
    user.sees("move 0 of").sees("Hold your cube with white on top, red in front");
    user.snapshot("cube-hold");
}

#[test]
fn a_pocket_cube_is_held_by_a_corner() {
    let corner = "the yellow, blue and orange corner at the bottom back left, yellow facing down";
    user().types("2xcsn").sees(corner).types("→→").sees(corner).snapshot("pocket-solution");
}

#[test]
fn a_step_back_names_the_move_that_undoes() {
    let mut user = user();
    user.types("pRU⎋csn→→←").sees("To take back R, make R'").snapshot("cube-step-back");
    user.sees("Turn right face counterclockwise").does_not_see("Just shown");
}

#[test]
fn an_arrow_past_either_end_names_no_move() {
    let mut user = replaying(&Game::new(Cube::from_moves("R").unwrap(), Scheme::default()), 's');
    user.types("→")
        .sees("Just shown")
        .types("→")
        .sees("This is the end")
        .does_not_see("Just shown");
    user.types("←").sees("To take back").types("←").sees("the start").does_not_see("To take back");
}

#[test]
fn a_real_cube_that_follows_the_words_back_and_forth_looks_like_the_picture() {
    for (method, seed) in [('s', 1), ('b', 3), ('f', 4)] {
        let game = scrambled(seed, Scheme::WHITE_RED);
        let (mut user, mut real) = (replaying(&game, method), RealCube::of(&game));
        for arrow in ["→", "→", "→", "→", "→", "←"].into_iter().cycle().take(1000) {
            step(&mut user, arrow, &mut real);
            if real.cube.is_solved() {
                break;
            }
        }
        real.assert_is_drawn_for(&mut user);
        assert!(saved_game(user.sees("Solved in").types("⎋")).is_solved());
    }
}

#[test]
fn each_step_shows_its_look_and_why_beside_the_whole_cube() {
    let game = scrambled(6, Scheme::WHITE_RED);
    for (key, method) in [('b', Method::Beginner), ('f', Method::Cfop)] {
        let mut user = replaying(&game, key);
        for stage in solution(&game, method).stages() {
            for step in stage.steps() {
                user.types("→").sees("A new step").sees(step.look()).sees(step.why());
                assert!(user.render([68, 20], ColourMode::TrueColour).contains("its first move"));
                user.types_without_waiting(&"→".repeat(step.moves().len()))
                    .sees(stage.name())
                    .sees(step.look());
            }
        }
        user.sees("Solved in");
    }
    replaying(&game, 'b').types("→→→→").snapshot("cube-beginner");
}

#[test]
fn after_a_stop_midway_the_first_grip_is_asked_for_and_the_keys_agree_with_it() {
    let game = scrambled(7, Scheme::default());
    let (mut user, mut real) = (replaying(&game, 'b'), RealCube::of(&game));
    (0..20).for_each(|_| step(&mut user, "→", &mut real));
    assert_ne!(real.scheme, game.scheme());
    user.types("⎋").sees("as at first, with white on top, green in front");
    real.hold(game.scheme());
    real.make("R".parse::<Turn>().unwrap().into());
    real.assert_is_drawn_for(user.types("pr"));
    assert_eq!(saved_game(&mut user).cube(), AnyCube::from(real.cube));
}

#[test]
fn the_pocket_cube_has_no_methods_and_no_lesson() {
    user()
        .types("2x")
        .does_not_see("Lesson")
        .types("c")
        .does_not_see("Beginner")
        .does_not_see("CFOP");
}
