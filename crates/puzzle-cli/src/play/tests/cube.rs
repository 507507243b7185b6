use puzzle_core::Rng;
use puzzle_core::cube::{Cube, Game, Scheme, Size, sol};
use puzzle_core::save::Save;

use super::user::TestUser;
use crate::play::cube::CubeScreen;
use crate::play::session::Session;

fn user() -> TestUser {
    TestUser::at(Session::new(CubeScreen::new(Size::Three, Scheme::default(), Rng::from_seed(1))))
}

/// The game as the Save command writes it.
fn saved(user: &mut TestUser) -> Save {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("game");
    user.types_without_waiting(&format!("s{}⏎", name.display())).sees("Saved");
    Save::load(name).unwrap()
}

fn game(moves: &str, scheme: Scheme) -> Game {
    Game::new(Cube::from_moves(moves).unwrap(), scheme)
}

/// The keys that enter all but the centres.
fn typed(game: &Game) -> String {
    let stickers = game.stickers().to_string().to_lowercase();
    stickers.char_indices().filter(|(index, _)| index % 9 != 4).map(|(_, letter)| letter).collect()
}

#[test]
fn screens_match_their_snapshots() {
    let mut user = user();
    user.snapshot("cube-menu").types("?").snapshot("cube-rules");
    user.types("⎋p→↑h").snapshot("cube-play").types("⎋c").snapshot("cube-choose");
    user.types("s")
        .snapshot("cube-found")
        .types_without_waiting("n→")
        .wait()
        .snapshot("cube-solution");
    user.types("⎋⎋").snapshot("quit").types("nsmine").snapshot("save");
    user.types("⎋eywwgr").snapshot("cube-set-up").types("⎋").snapshot("cube-half-entered");
    user.types("2ypr").snapshot("pocket-play");
}

#[test]
fn each_key_turns_its_face() {
    let Save::Cube(game) = saved(user().types("p←→↑↓⇱⇲urfdlbURFDLBf⌦⌦y")) else {
        panic!()
    };
    let turns: Vec<_> = game.history().played().iter().map(ToString::to_string).collect();
    assert_eq!(turns.join(" "), "L R U D F B U R F D L B U' R' F' D' L' B'");
}

#[test]
fn hints_lead_to_the_solved_cube() {
    for start in ["xp", "2xp"] {
        let mut user = user();
        user.types(start);
        for _ in 0..21 {
            let screen = user.types("h").screen();
            let Some((_, hint)) = screen.split_once("Hint: ") else { break };
            let face = &hint[..1];
            user.types(&match &hint[1..2] {
                "'" => face.to_owned(),
                "2" => face.to_lowercase().repeat(2),
                _ => face.to_lowercase(),
            });
        }
        user.sees("solved already");
    }
}

#[test]
fn each_kind_of_solve_works_and_writes_its_steps() {
    for (scramble, kind) in [("x", 's'), ("x", 'l'), ("prufL⎋", 'o'), ("2x", 'o')] {
        let (mut user, folder) = (user(), tempfile::tempdir().unwrap());
        let Save::Cube(game) = saved(user.types(scramble)) else { panic!() };
        let name = folder.path().join("steps");
        user.types(&format!("c{kind}y"))
            .types_without_waiting(&format!("{}⏎", name.display()))
            .sees("Saved");
        user.types_without_waiting("→→←").sees("step 1 of").types(" ").sees("Solved in");
        assert!(game.cube().apply(sol::load(name).unwrap()).is_solved());
    }
}

#[test]
fn a_search_is_aborted() {
    user()
        .types("xc")
        .types_without_waiting("o")
        .sees("Abort")
        .types_without_waiting("⎋")
        .sees("aborted")
        .sees("Short solution");
}

#[test]
fn a_cube_is_entered_with_its_own_centres() {
    let real = game("R U2 F' L D B2", Scheme::WHITE_RED);
    let mut user = user();
    user.types_without_waiting("ecwbrygo")
        .types_without_waiting(&typed(&real))
        .sees("can be solved")
        .types("⏎");
    assert_eq!(saved(&mut user), Save::Cube(real));
}

#[test]
fn an_impossible_cube_is_explained_and_repaired() {
    let real = game("R U2 F' L D B2", Scheme::default());
    let mut user = user();
    let wrong = if typed(&real).starts_with('w') { "r" } else { "w" };
    user.types_without_waiting(&format!("e{wrong}{}", &typed(&real)[1..]))
        .types("→")
        .snapshot("cube-impossible");
    user.types("⎋c").sees("needs 9 stickers").types("a⏎");
    assert_eq!(saved(&mut user), Save::Cube(real));
}

#[test]
fn arrows_and_clicks_reach_stickers_and_skip_centres() {
    let mut user = user();
    user.types("e↓→r↓↓↓b").clicks("·").clicks("1/9");
    let Save::CubeEntry(entry) = saved(&mut user) else { panic!() };
    let stickers = entry.stickers().to_string();
    assert_eq!((&stickers[..9], &stickers[18..27]), ("W???WR???", "????G?B??"));
}

#[test]
fn survives_random_input_in_any_window() {
    user().sends_random_input("⏎⎋⎋⇥⌫⌦←→↑↓⇱⇲ cpelxnyyyhrgbtaz23?+-");
}
