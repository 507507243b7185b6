use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{Colour, Cube, Face, Game, Grip, Scheme, Stickers, sol};
use puzzle_core::save::{CubeEntry, Save};

use super::{saved, saved_game, scrambled, user, user_with, written_solution};
use crate::play::drawing::ColourMode;
use crate::play::tests::user::TestUser;

/// White is opposite blue, and green is opposite yellow.
const JAPANESE: &str = "WRGBOY";
/// The usual colours, with red and orange changed over.
const MIRRORED: &str = "WOGYRB";

fn key(colour: Colour) -> char {
    colour.letter().to_ascii_lowercase()
}

fn nine_a_face(stickers: &Stickers) -> String {
    stickers.to_string().to_lowercase()
}

fn eight_a_face(stickers: &Stickers) -> String {
    nine_a_face(stickers).char_indices().filter(|(at, _)| at % 9 != 4).map(|(_, key)| key).collect()
}

/// A user who has said that white is on top and green in front, and typed `keys`.
fn after_typing(keys: &str) -> TestUser {
    let mut user = user();
    user.types_without_waiting("ewg⏎").types_without_waiting(keys);
    user
}

fn saved_stickers(user: &mut TestUser) -> String {
    let Save::CubeEntry(entry) = saved(user) else { panic!("no set-up is in progress") };
    entry.stickers().to_string()
}

/// The keys that say all six centres.
fn all_six(centres: Scheme) -> String {
    let faces = [Face::U, Face::F, Face::R, Face::B, Face::L, Face::D];
    ['c'].into_iter().chain(faces.map(|face| key(centres.colour(face)))).collect()
}

/// Gives the top and the front, and types all six only if the screen then shows other centres.
fn tell_centres(user: &mut TestUser, real: Scheme) {
    user.types(&[Face::U, Face::F].map(|face| key(real.colour(face))).iter().collect::<String>());
    let screen = user.screen();
    let is_shown =
        |face: Face| screen.contains(&format!("{} is {}", face.name(), real.colour(face)));
    if [Face::R, Face::L, Face::B, Face::D].into_iter().all(is_shown) {
        user.types("⏎");
    } else {
        user.types(&all_six(real));
    }
}

#[test]
fn a_cube_of_any_scheme_entered_in_any_grip_is_solved_with_its_real_centres() {
    let others = [JAPANESE, MIRRORED].map(|letters| letters.parse().unwrap());
    let schemes = [Scheme::WHITE_GREEN, Scheme::WHITE_RED].into_iter().chain(others);
    let held = schemes.flat_map(|scheme| Grip::all().map(move |grip| scheme.regrip(grip)));
    for (centres, seed) in held.zip(0..) {
        let (mut user, mut real) = (user(), scrambled(seed, centres));
        tell_centres(user.types("e"), centres);
        user.types_without_waiting(&eight_a_face(&real.stickers())).sees("can be solved");
        let steps = written_solution(user.types("⏎"), 's');
        let [top, front] = [Face::U, Face::F].map(|face| centres.colour(face));
        assert!(steps.contains(&format!("{top} centre on top and the {front} centre in front")));
        sol::read(&steps).unwrap().into_iter().for_each(|turn| real.turn(turn));
        assert!(real.is_solved(), "{centres}");
    }
}

#[test]
fn impossible_centres_are_refused_and_answers_can_be_taken_back() {
    let mut user = user();
    user.types("eww").sees("no two centres are alike").types("y").sees("should be underneath");
    user.sees("centre of the front face?").types("⌫").sees("centre of the top face?");
    user.types("yr").sees("The right is green").types("←b").sees("The right is red");
    user.types("cwrr").sees("The front centre is red already").types("⌫gobry");
    assert_eq!(saved_stickers(&mut user).replace('?', ""), MIRRORED);
}

#[test]
fn each_face_is_named_with_its_neighbours_in_every_window() {
    let mut user = after_typing("");
    let keys = eight_a_face(&scrambled(1, Scheme::default()).stickers());
    for (face, [centre, above, left]) in [
        ["white", "blue", "orange"],
        ["red", "white", "green"],
        ["green", "white", "orange"],
        ["yellow", "green", "orange"],
        ["orange", "white", "blue"],
        ["blue", "white", "red"],
    ]
    .into_iter()
    .enumerate()
    {
        for window in [[68, 20], [80, 24], [150, 50]] {
            let screen = user.render(window, ColourMode::TrueColour);
            assert!(screen.contains(&format!("Look at the {centre} centre,")), "{screen}");
            assert!(screen.contains(&format!("with {above} above and {left} on its left")));
        }
        user.types(&keys[8 * face..][..8]);
    }
}

#[test]
fn a_pocket_cube_is_turned_from_face_to_face() {
    let real = Game::new(PocketCube::random(&mut Rng::from_seed(1)), Scheme::WHITE_RED);
    let (mut user, keys) = (user(), nine_a_face(&real.stickers()));
    user.types("2e").sees("Tip the top towards you").does_not_see("centre");
    user.types(&keys[..12]).sees("Read the bottom, with the front above it");
    assert_eq!(saved_game(user.types(&keys[12..]).types("⏎")), real);
}

#[test]
fn other_centres_are_suggested_before_the_cube_is_blamed() {
    for centres in [Scheme::WHITE_RED, JAPANESE.parse().unwrap(), MIRRORED.parse().unwrap()] {
        let real = scrambled(2, centres);
        let mut user = after_typing(&eight_a_face(&real.stickers()));
        user.sees("other centres").types("⏎").sees("other centres");
        user.does_not_see("swapped").does_not_see("cannot exist").does_not_see("repair");
        user.types(&all_six(centres)).sees("can be solved");
        assert_eq!(saved_game(user.types("⏎")), real);
    }
}

#[test]
fn centres_that_are_wrong_again_are_asked_for_again_and_never_repaired() {
    let real = scrambled(2, JAPANESE.parse().unwrap());
    let mut user = after_typing(&eight_a_face(&real.stickers()));
    user.types(&all_six("WGRBOY".parse().unwrap())).sees("other centres").does_not_see("epair");
    assert_eq!(saved_game(user.types(&all_six(real.scheme())).types("⏎")), real);
}

#[test]
fn a_swap_is_reported_once_the_centres_are_checked() {
    let swapped = "wwwwwwww rgrrrrrr grgggggg yyyyyyyy oooooooo bbbbbbbb";
    let mut user = after_typing(swapped);
    user.snapshot("cube-other-centres").types("cwr⎋").sees("other centres");
    user.types("cwgrboy").sees("Two pieces are swapped").does_not_see("other centres");
}

#[test]
fn a_twist_or_a_flip_keeps_its_message() {
    let twisted = "wwwwwwwg wrrrrrrr ggrggggg yyyyyyyy oooooooo bbbbbbbb";
    let flipped = "wwwwwwgw rrrrrrrr gwgggggg yyyyyyyy oooooooo bbbbbbbb";
    after_typing(twisted).sees("A corner is twisted").does_not_see("other centres");
    after_typing(flipped).sees("An edge is flipped").does_not_see("other centres");
}

#[test]
fn an_impossible_cube_is_explained_and_repaired() {
    let real = Game::new(Cube::from_moves("R U2 F' L D B2").unwrap(), Scheme::default());
    let mut user = after_typing(&format!("w{}", &eight_a_face(&real.stickers())[1..]));
    user.snapshot("cube-impossible").types("⎋c").sees("needs 9 stickers").types("a⏎");
    assert_eq!(saved_game(&mut user), real);
}

#[test]
fn entry_stops_after_the_last_sticker() {
    let real = scrambled(3, Scheme::default()).stickers();
    let (keys, stickers) = (eight_a_face(&real), real.to_string());
    let mut user = after_typing(&keys);
    user.types("wrgyobwrgyob").sees("changed nothing").sees("can be solved");
    assert_eq!(saved_stickers(&mut user), stickers);
    assert_eq!(saved_stickers(user.types("⌫")), format!("{}?", &stickers[..53]));
    user.types(&keys[47..]).types("←←⌦");
    assert_eq!(saved_stickers(&mut user), format!("{}?{}", &stickers[..52], &stickers[53..]));
}

#[test]
fn all_54_keys_are_read_with_their_own_centres() {
    for real in [scrambled(4, Scheme::default()), scrambled(5, Scheme::WHITE_RED), Game::default()]
    {
        let mut user = after_typing(&nine_a_face(&real.stickers()));
        user.sees("read as 9 a face").sees("can be solved");
        assert_eq!(saved_game(user.types("⏎")), real);
    }
}

#[test]
fn typed_centres_are_noticed_early_and_taken_out_on_request() {
    let real = scrambled(4, Scheme::default());
    let (nine, eight) = (nine_a_face(&real.stickers()), eight_a_face(&real.stickers()));
    let mut user = after_typing(&nine[..18]);
    user.snapshot("cube-nine-a-face").types("n").sees("taken out").sees("32 to go");
    user.types(&nine[18..36]).sees("typing the centres too?").types("n").types(&eight[32..]);
    assert_eq!(saved_game(user.types("⏎")), real);
}

#[test]
fn backspace_takes_back_one_of_54_keys() {
    let real = scrambled(4, Scheme::default());
    let keys = nine_a_face(&real.stickers());
    let mut user = after_typing(&format!("{}w⌫{}⏎", &keys[..51], &keys[51..]));
    assert_eq!(saved_game(&mut user), real);
}

#[test]
fn a_restored_entry_goes_on_where_it_was() {
    let real = scrambled(6, JAPANESE.parse().unwrap());
    let keys = eight_a_face(&real.stickers());
    let save = saved(user().types(&format!("e{}{}", all_six(real.scheme()), &keys[..27])));
    let mut user = user_with(&save);
    user.types("e").sees("Look at the blue centre").types(&keys[27..]);
    assert_eq!(saved_game(user.types("⏎")), real);
}

#[test]
fn a_restored_entry_that_lacks_a_centre_asks_for_the_centres() {
    let real = scrambled(7, Scheme::default());
    let mut entry = CubeEntry::new(&real.stickers()).unwrap();
    entry.paint(4, None);
    entry.paint(13, None);
    let mut user = user_with(&Save::CubeEntry(entry));
    user.types("c").sees("centre of the top face?").types("wgrboy⏎");
    assert_eq!(saved_game(&mut user), real);
}

#[test]
fn the_game_is_copied_with_its_centres() {
    let game = scrambled(8, Scheme::WHITE_RED);
    assert_eq!(saved_game(user_with(&Save::Cube(game.clone())).types("et⏎")), game);
}

#[test]
fn arrows_and_clicks_reach_stickers_and_skip_centres() {
    let mut user = after_typing("↓→r↓↓↓b");
    let stickers = saved_stickers(user.clicks("·").clicks("1/9"));
    assert_eq!((&stickers[..9], &stickers[18..27]), ("W???WR???", "????G?B??"));
}
