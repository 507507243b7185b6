//! Solutions in plain language, written and read back.
#![cfg(feature = "alloc")]

use proptest::prelude::*;
use puzzle_base::{Diagnostic, Rng};
use puzzle_cubes::sol::{self, Instructions};
use puzzle_cubes::{Cube, Layers, Move, Moves, Scheme, Size, Turn, layers};

/// Every release must read this file as it stands.
const SAMPLE: &str = include_str!("samples/first-format.SOL");

#[test]
fn the_first_format_still_opens_however_an_editor_saved_it() {
    let expected = ["F", "R'", "D2", "U2", "L", "B'"].map(|name| name.parse::<Turn>().unwrap());
    for line_end in ["\n", "\r\n", "\r", "\u{2028}", " \n\n\t"] {
        let text = SAMPLE.lines().collect::<Vec<_>>().join(line_end);
        for text in [format!("\u{feff}{text}"), text.to_uppercase(), text.replace(' ', "  "), text]
        {
            assert_eq!(sol::read(&text).unwrap(), expected);
        }
    }
}

/// And this one, which has every kind of move.
const ROTATIONS: &str = include_str!("samples/rotations.SOL");

#[test]
fn rotations_wide_turns_and_slices_read_as_turns_of_the_cube_as_first_held() {
    let expected: Moves = "z2 F y' Rw U2 M' R x".parse().unwrap();
    for text in [ROTATIONS.to_uppercase(), ROTATIONS.replace([',', ':'], ""), ROTATIONS.into()] {
        assert_eq!(sol::read(&text).unwrap(), expected.turns().collect::<Vec<_>>());
    }
}

#[test]
fn every_move_reads_back_from_its_words() {
    for layers in [Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole] {
        for step in Turn::ALL.map(|turn| Move::new(layers, turn)) {
            let moves: Moves = format!("{step} U R").parse().unwrap();
            let text = moves.iter().map(|&it| sol::describe_move(it) + "\n").collect::<String>();
            assert_eq!(sol::read(&text).unwrap(), moves.turns().collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_line_that_is_no_turn_is_named() {
    for bad in [
        "Turn front face",
        "Turn front face half twice",
        "Turn side face half",
        "R U",
        "Turn whole cube: top face to top, top face stays",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = ["# é", "", "Turn top face half", &format!(" {bad}")].join(line_end);
            let error = sol::read(&text).unwrap_err();
            assert!(error.to_string().starts_with(&format!("line 4: {bad:?} is not a turn")));
            assert_eq!(text.chars().skip(error.span().unwrap().start).collect::<String>(), bad);
        }
    }
    assert!(sol::read(&"\u{1b}".repeat(10_000)).unwrap_err().to_string().len() < 400);
    assert_eq!(sol::read("\u{feff}\r\n").unwrap_err().kind(), "blank_solution");
}

#[test]
fn stages_and_steps_are_headings() {
    let solution = layers::solve(Cube::random(&mut Rng::from_seed(1)));
    let text = Instructions::in_stages(&solution).to_string();
    assert_eq!(sol::read(&text).unwrap(), solution.turns().collect::<Vec<_>>());
    for stage in solution.stages() {
        assert!(text.contains(&format!("{}\n# {}\n", stage.name(), stage.purpose())));
        assert!(stage.steps().iter().all(|step| text.contains(step.purpose())));
    }
}

#[test]
fn the_text_starts_with_how_to_hold_the_cube() {
    let instructions = Instructions::new([]).scheme(Scheme::WHITE_RED);
    assert!(instructions.to_string().starts_with(
        "# Hold the 3x3x3 cube with the white centre on top and the red centre in front.\n"
    ));
    assert!(instructions.size(Size::Two).to_string().starts_with(
        "# Hold the 2x2x2 cube with its yellow, orange and green corner at the bottom back left,\n\
         # so that the yellow sticker of that corner faces down.\n"
    ));
}

proptest! {
    #[test]
    fn what_is_written_reads_back(
        turns in prop::collection::vec(prop::sample::select(&Turn::ALL[..]), 0..30),
        size in prop::sample::select(Size::ALL),
    ) {
        let text = Instructions::new(turns.clone()).size(size).to_string();
        prop_assert_eq!(sol::read(&text).unwrap(), turns);
    }
}
