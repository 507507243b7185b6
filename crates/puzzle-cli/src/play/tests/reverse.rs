use puzzle_core::Rng;
use puzzle_core::reverse::Game;

use super::user::TestUser;
use crate::play::reverse::ReverseScreen;
use crate::play::session::Session;

fn user() -> TestUser {
    let game = Game::new("2 3 4 5 1 6 7 8 9".parse().unwrap());
    TestUser::at(Session::new(ReverseScreen::new(game, Rng::from_seed(1))))
}

#[test]
fn screens_match_their_snapshots() {
    let mut user = user();
    user.types("?").snapshot("reverse-rules").types("⎋2⏎h").snapshot("reverse-play");
    user.types("2⏎4⏎5⏎").snapshot("reverse-won").types("a0⏎").snapshot("reverse-given-up");
    user.types("c60⏎40").snapshot("reverse-scrolled");
}

#[test]
fn an_oversized_flip_costs_no_move() {
    let mut user = user();
    user.types("10⏎").sees("Cannot reverse 10 numbers").sees("0 moves");
    user.types("99999999999999999999999⏎").sees("That costs no move").sees("0 moves");
    user.types("c1⏎").sees("at least 2").types("c10001⏎").sees("at most 10000").sees("9 numbers");
}

#[test]
fn clicks_flip_and_undo_takes_back() {
    let mut user = user();
    user.clicks("5    1").sees("So far: 4").clicks("Take back").sees("0 moves");
    user.types("z").sees("no move to take back").types("y→→→→⏎").sees("You won in 2 moves");
    user.sees("Nobody could do better").types("⏎").sees("0 moves");
}

#[test]
fn replacing_a_file_needs_a_yes_and_bad_saves_change_nothing() {
    let (mut user, folder) = (user(), tempfile::tempdir().unwrap());
    let name = |name: &str| folder.path().join(name).display().to_string();
    let game = name("game");
    user.types("4⏎s⏎").sees("Cancelled").types("o⎋").sees("Cancelled");
    user.types_without_waiting(&format!("s{game}⏎")).sees("Saved");
    let first = std::fs::read_to_string(name("game.SAV")).unwrap();
    user.types("2⏎").types_without_waiting(&format!("s{game}⏎")).sees("Replace it?").types("n");
    assert_eq!(std::fs::read_to_string(name("game.SAV")).unwrap(), first);

    std::fs::write(name("cut.SAV"), &first[..60]).unwrap();
    std::fs::write(name("new.SAV"), first.replace(": 1,", ": 2,")).unwrap();
    std::fs::write(name("alien.SAV"), "\x1b[2J").unwrap();
    let cube = puzzle_core::save::Save::Cube(puzzle_core::cube::Game::default());
    std::fs::write(name("cube.SAV"), cube.to_string()).unwrap();
    for (file, words) in [
        ("missing", "cannot read"),
        ("cut", "damaged"),
        ("new", "version 2"),
        ("alien", "not a game saved by puzzles"),
        ("cube", "puzzles cube play"),
    ] {
        user.types_without_waiting(&format!("o{}⏎", name(file))).sees(words).sees("2 moves");
    }
    user.types_without_waiting(&format!("o{game}⏎")).sees("not saved").types("y").sees("1 move");
    user.types("3⏎").types_without_waiting(&format!("s{game}⏎y"));
    assert_ne!(std::fs::read_to_string(name("game.SAV")).unwrap(), first);
    assert!(user.types("⎋").0.is_done(), "a saved game is left with no question");
}

#[test]
fn survives_random_input_in_any_window() {
    user().sends_random_input("⏎⏎⏎⎋⌫⌦←→0123459hnayyzgc?");
}
