use puzzle_core::Rng;
use puzzle_core::bridgit::matches::MatchSettings;

use super::user::TestUser;
use crate::play::bridgit::BridgitScreen;
use crate::play::session::Session;

fn user() -> TestUser {
    TestUser::at(Session::new(BridgitScreen::new(MatchSettings::default(), Rng::from_seed(1))))
}

#[test]
fn screens_match_their_snapshots() {
    let mut user = user();
    user.snapshot("bridgit-start").types("?").snapshot("bridgit-rules");
    user.types("⎋nf").snapshot("bridgit-options").types("ooo⏎1⏎13⏎w").snapshot("bridgit-winning");
    user.types("w41⏎4⏎37⏎22⏎28⏎31⏎19⏎40⏎").snapshot("bridgit-won");
    user.types("v").snapshot("bridgit-review");
    user.types("⎋nt30⏎⏎c900⏎").snapshot("bridgit-scrolled");
}

#[test]
fn illegal_moves_are_refused() {
    let mut user = user();
    user.sees("Classic took 1").types("1⏎").sees("already taken");
    user.types("42⏎").sees("off the board").types("0⏎").sees("off the board");
    user.types("z").sees("no move to take back").types("nt101⏎").sees("from 2 to 100");
}

#[test]
fn undo_takes_back_the_reply_too() {
    let mut user = user();
    let board = |user: &mut TestUser| -> String {
        user.screen().lines().skip(1).flat_map(|line| line.chars().take(52)).collect()
    };
    let before = board(&mut user);
    let after = board(user.types("⏎"));
    assert_ne!(before, after);
    assert_eq!(board(user.types("z")), before);
    assert_eq!(board(user.types("y")), after);
}

#[test]
fn arrows_clicks_and_typing_ahead_all_choose_cells() {
    user().types("↑←⏎").sees("You took 16").types("c").clicks("33").sees("You took 33");
    user()
        .types_without_waiting("13⏎29⏎")
        .wait()
        .sees("You took 29")
        .types("z")
        .types("z")
        .sees("Took back cell 13");
}

#[test]
fn hints_beat_perfect_but_not_classic() {
    for (options, ending) in [("nf⏎", "You win!"), ("nfs⏎", "You win!"), ("", "Classic wins")] {
        let mut user = user();
        user.types(options);
        while !user.screen().contains("Game over") {
            user.types("h").sees("Hint: cell").types("⏎");
        }
        user.sees(ending).sees("█").types("v").sees("from the start");
    }
}

#[test]
fn survives_random_input_in_any_window() {
    user().sends_random_input("⏎⏎⏎⎋⌫⌦←→→→↑↓0123hwcvnfyyz?");
}
