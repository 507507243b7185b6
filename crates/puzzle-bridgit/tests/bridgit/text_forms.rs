use proptest::prelude::*;
use puzzle_base::{Diagnostic, Rng};
use puzzle_bridgit::{Board, Game, PositionError};

use crate::{game, random_game, size};

fn read_moves(text: &str) -> Result<Game, PositionError> {
    Game::from_text(Board::default(), text)
}

#[test]
fn a_move_list_may_have_any_usual_separators() {
    for text in ["1 13 17", " 1,13,\t17\n", "[1, 13, 17]", "1;\u{a0}13; 17"] {
        assert_eq!(read_moves(text), Ok(game(5, &[1, 13, 17])));
    }
    for text in ["", " ", "-", "[]"] {
        assert_eq!(read_moves(text), Ok(Game::default()));
    }
}

#[test]
fn a_bad_move_list_has_its_cause_and_place() {
    for (text, kind, span, message) in [
        ("1\u{a0}2 1", "cell_taken", 4..5, "move 3: cell 1 is already taken by down"),
        ("42", "off_board", 0..2, "move 1: cell 42 is off the board: size 5 has cells 1 to 41"),
        ("1 -2", "bad_syntax", 2..4, "expected a cell number at character 3, but found \"-2\""),
        ("- 2", "bad_syntax", 0..1, "expected a cell number at character 1, but found \"-\""),
        (
            "é\x1b",
            "bad_syntax",
            0..2,
            r#"expected a cell number at character 1, but found "é\u{1b}""#,
        ),
    ] {
        let error = read_moves(text).unwrap_err();
        assert_eq!((error.kind(), error.span(), &*error.to_string()), (kind, Some(span), message));
    }
    assert!(read_moves(&"9".repeat(100_000)).unwrap_err().to_string().len() < 100);
}

#[test]
fn a_bad_position_has_its_cause_and_place() {
    for (text, kind, span) in [
        ("", "bad_syntax", 0..0),
        ("size=1000000000 down=- across=- to_move=down", "bad_size", 5..15),
        ("size=2 down=1 across=1 to_move=down", "cell_taken", 21..22),
        ("size=2 down=6 across=1 to_move=down", "off_board", 12..13),
        ("size=2 down=1", "bad_syntax", 13..13),
        ("size=2 down=1 across=2 to_move=up", "bad_syntax", 31..33),
        ("size=2 down=1 across=2 to_move=down 3", "bad_syntax", 36..37),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, Some(span)), "{text}");
    }
}

#[test]
fn draws_as_text() {
    let rows = ["  ▒ ▒ ▒", "# ▒ # . #", "# ▒ . ▒ #", "# # # . #", "  ▒ ▒ ▒"];
    assert_eq!(game(2, &[1, 4]).board().draw().to_string(), rows.join("\n"));
    let numbered = game(3, &[1]).board().draw().numbers(true).to_string();
    assert_eq!(numbered.lines().nth(1), Some("## ▒▒ ##  2 ##  3 ##"));
}

#[test]
fn draws_as_svg() {
    let game = game(2, &[1, 2, 4]);
    let plain = game.board().draw().svg();
    assert!(plain.starts_with("<svg ") && plain.ends_with("</svg>\n"));
    // Cells 1 and 4 are drawn, over the highlight of the bridge.
    assert_eq!(plain.matches("M48 16L48 80M48 80L48 144").count(), 2);
    assert_eq!(plain.matches("<text").count(), 0);
    assert_eq!(game.board().draw().numbers(true).svg().matches("<text").count(), 2);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_the_history_and_checks_the_rules() {
    let mut game = game(3, &[1, 7, 2]);
    game.undo();
    let json = r#"{"start":"size=3 down=- across=- to_move=down","moves":[1,7],"undone":[2]}"#;
    assert_eq!(serde_json::to_string(&game).unwrap(), json);
    let read: Game = serde_json::from_str(json).unwrap();
    assert_eq!((&read, read.board()), (&game, game.board()));
    let error = serde_json::from_str::<Game>(&json.replace("[2]", "[7]")).unwrap_err();
    assert!(error.to_string().starts_with("move 3: cell 7 is already taken"));
    assert!(serde_json::from_str::<puzzle_bridgit::Size>("101").is_err());
}

proptest! {
    #[test]
    fn a_position_round_trips(n in 2..12_usize, empty in 0..60_usize, seed: u64) {
        let board = random_game(size(n), empty, &mut Rng::from_seed(seed)).board().clone();
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_fault_lies_within_the_text(
        pieces in prop::collection::vec(
            prop::sample::select(&["size=", "down", "across", "to_move", "=", "3", " ", "-", "é"][..]),
            0..16,
        ),
    ) {
        let text = pieces.concat();
        for error in [text.parse::<Board>().err(), read_moves(&text).err()].into_iter().flatten() {
            prop_assert!(error.span().unwrap().end <= text.chars().count());
        }
    }
}
