//! Saved games. The samples in `saves/` must open in every release, and are never to be changed.
#![cfg(all(feature = "alloc", feature = "cube", feature = "reverse", feature = "bridgit"))]

use proptest::prelude::{any, prop_assert_eq, proptest};
use puzzle_core::bridgit::{Player, Side};
use puzzle_core::cube::{self, AnyCube, Colour, Scheme, Size, Turn};
use puzzle_core::save::{MAX_FILE_BYTES, Opponent, Save};
use puzzle_core::{Diagnostic, Rng};

const CUBE: &str = include_str!("saves/v1-cube.SAV");
const POCKET: &str = include_str!("saves/v1-pocket.SAV");
const ENTRY: &str = include_str!("saves/v1-cube-entry.SAV");
const REVERSE: &str = include_str!("saves/v1-reverse.SAV");
const BRIDGIT: &str = include_str!("saves/v1-bridgit.SAV");
const SAMPLES: [&str; 5] = [CUBE, POCKET, ENTRY, REVERSE, BRIDGIT];

#[test]
fn the_samples_of_version_1_keep_their_meaning() {
    let Ok(Save::Cube(mut game)) = CUBE.parse() else { panic!() };
    assert_eq!(game.scheme(), Scheme::WHITE_RED);
    assert!(game.redo().is_some() && game.redo().is_some() && game.is_solved());

    let Ok(Save::Cube(game)) = POCKET.parse() else { panic!() };
    assert_eq!(game.stickers().to_string(), "WWWWBBGGRROOYYYYGGBBOORR");

    let Ok(Save::CubeEntry(entry)) = ENTRY.parse() else { panic!() };
    assert_eq!(entry.stickers().showing('?').len(), 37);
    assert_eq!(entry.stickers().symbols()[2], Colour::Green.letter());

    let Ok(Save::Reverse(mut game)) = REVERSE.parse() else { panic!() };
    assert_eq!(game.stack().numbers(), [5, 4, 3, 2, 1, 6, 7, 8, 9]);
    assert!(game.redo().is_some() && game.is_won());

    let Ok(Save::Bridgit(saved)) = BRIDGIT.parse() else { panic!() };
    assert_eq!(saved.opponent, Some(Opponent { player: Player::Classic, side: Side::Down }));
    assert_eq!(saved.game.board().to_string(), "size=5 down=1,17 across=13 to_move=across");
    assert_eq!(saved.game.history().undone(), [21, 20]);
}

#[test]
fn the_samples_are_what_is_written() {
    for sample in SAMPLES {
        assert_eq!(sample.parse::<Save>().unwrap().to_string(), sample.replace("\r\n", "\n"));
    }
}

#[test]
fn each_error_says_what_is_wrong() {
    let long = format!("\"{}\"", "x".repeat(10_000));
    let faults = [
        (CUBE, "puzzles-save", "other", "foreign_save", "not a game saved by puzzles"),
        (CUBE, "\"version\": 1", "\"version\": 2", "newer_save", "version 2"),
        (CUBE, "\"version\": 1", "\"version\": -1", "damaged_save", "\"version\""),
        (CUBE, "\"cube\"", &long, "unknown_save_kind", "xxx"),
        (CUBE, "\"scheme\"", "\"schema\"", "damaged_save", "\"scheme\": it is missing"),
        (CUBE, "UULUU", "UUUUU", "damaged_save", "\"start\""),
        (CUBE, "U R", "U M", "damaged_save", "move 2 is not a face turn"),
        (CUBE, "}", "", "damaged_save", "not valid JSON at line"),
        (ENTRY, "WWG", "WWX", "damaged_save", "W R G Y O B"),
        (REVERSE, "8,9", "8,8", "damaged_save", "8 is repeated"),
        (REVERSE, "8,9", "8,90", "damaged_save", "from 1 to 9"),
        (REVERSE, "[5]", "[10]", "damaged_save", "\"undone\": move 1: cannot reverse 10"),
        (REVERSE, "[4]", &long, "damaged_save", "a list of whole numbers"),
        (BRIDGIT, "13,17", "13,13", "damaged_save", "move 3: cell 13 is already taken"),
        (BRIDGIT, "21,20", "21,99", "damaged_save", "cell 99 is off the board"),
        (BRIDGIT, "size=5", "size=1000000000", "damaged_save", "from 2 to 100"),
        (BRIDGIT, "classic", "clever", "damaged_save", "\"opponent\""),
    ];
    for (sample, good, bad, kind, words) in faults {
        let error = sample.replacen(good, bad, 1).parse::<Save>().unwrap_err();
        let message = error.to_string();
        assert_eq!(error.kind(), kind, "{message}");
        assert!(message.contains(words) && message.len() < 200, "{message}");
    }
    for foreign in ["", "[]", "{}", "R U R'", &"[".repeat(100_000)] {
        assert_eq!(foreign.parse::<Save>().unwrap_err().kind(), "foreign_save");
    }
    let padded = CUBE.to_owned() + &" ".repeat(MAX_FILE_BYTES);
    assert_eq!(padded.parse::<Save>().unwrap_err().kind(), "file_too_large");
}

#[test]
fn a_damaged_sample_is_refused_or_is_a_whole_save() {
    let mut rng = Rng::from_seed(1);
    for sample in SAMPLES {
        for end in 0..sample.trim_end().len() {
            assert!(sample[..end].parse::<Save>().is_err());
            let mut bytes = sample.as_bytes().to_vec();
            bytes[end] = b"0159URW?-\" ,"[rng.below(12)];
            if let Ok(save) = String::from_utf8(bytes).unwrap().parse::<Save>() {
                assert_eq!(save.to_string().parse(), Ok(save));
            }
        }
    }
}

#[test]
fn broken_json_is_reported_at_its_line_and_column() {
    for (good, bad, place) in [
        ("1,\n", "1\n", "line 4, column 3"),
        ("1,\n", "01,\n", "line 3, column 15"),
        ("1,\n", "nul,\n", "line 3, column 17"),
        ("reverse\"", "reverse", "line 4, column 19"),
        ("[5]", "[5,]", "line 7, column 16"),
        ("}", "} x", "line 8, column 3"),
    ] {
        let text = REVERSE.replace("\r\n", "\n").replacen(good, bad, 1);
        let message = text.parse::<Save>().unwrap_err().to_string();
        assert!(message.ends_with(place), "{bad}: {message}");
    }
}

#[test]
fn an_unknown_field_may_hold_any_json_up_to_the_depth_limit() {
    let with =
        |value: &str| REVERSE.replacen('{', &format!("{{\"note\": {value},"), 1).parse::<Save>();
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for value in [r#""\ud800""#, "1e999", r#"{"a": [null, true]}"#, &nested(256)] {
        assert_eq!(with(value), REVERSE.parse());
    }
    for depth in [257, 1_000_000] {
        assert_eq!(with(&nested(depth)).unwrap_err().kind(), "damaged_save");
    }
}

#[test]
#[cfg(feature = "std")]
fn files_get_their_extension_and_are_replaced_only_on_request() {
    use std::fs;

    use puzzle_core::bridgit;
    use puzzle_core::files::IfExists;
    use puzzle_core::save::BridgitMatch;

    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("game");
    let first = Save::Bridgit(BridgitMatch::new(bridgit::Game::default(), None));
    let second = Save::Cube(cube::Game::default());
    assert!(Save::load(&name).unwrap_err().to_string().contains("game.SAV"));

    let path = first.save(&name, IfExists::Refuse).unwrap();
    assert_eq!(path, folder.path().join("game.SAV"));
    assert_eq!(second.save(&name, IfExists::Refuse).unwrap_err().kind(), "file_exists");
    assert_eq!(Save::load(&name).unwrap(), first);
    second.save(&name, IfExists::Replace).unwrap();
    assert_eq!(Save::load(&path).unwrap(), second);

    fs::write(&path, [0x89, 0xff, 0x00, 0x01]).unwrap();
    assert_eq!(Save::load(&name).unwrap_err().kind(), "foreign_save");
}

proptest! {
    /// The Pocket Cube renames its colours as it turns, and must still look like a real cube.
    #[test]
    fn a_cube_game_shows_real_stickers_and_is_saved_whole(seed in any::<u64>(), undone in 0..9) {
        let mut rng = Rng::from_seed(seed);
        let mut games = [Size::Three, Size::Two]
            .map(|size| cube::Game::new(AnyCube::solved(size), Scheme::WHITE_RED));
        for _ in 0..12 {
            let turn = Turn::ALL[rng.below(18)];
            for game in &mut games {
                game.turn(turn);
            }
        }
        for game in &mut games {
            (0..undone).for_each(|_| _ = game.undo());
            let save = Save::Cube(game.clone());
            prop_assert_eq!(save.to_string().parse(), Ok(save));
            let again = cube::Game::try_from(&game.stickers()).unwrap();
            prop_assert_eq!((again.cube(), again.scheme()), (game.cube(), game.scheme()));
        }
        let whole = games[0].stickers();
        let corners = whole.symbols().chunks(9).flat_map(|face| [0, 2, 6, 8].map(|at| face[at]));
        prop_assert_eq!(corners.collect::<String>(), games[1].stickers().to_string());
    }
}
