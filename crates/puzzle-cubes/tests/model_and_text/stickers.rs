use proptest::prelude::*;
use proptest::sample::subsequence;
use puzzle_base::Diagnostic;
use puzzle_cubes::{Cube, Size, Stickers};

use crate::support::{cubes, legal_stickers, with_changes};

const KEYS: [&str; 5] = ["URFDLB", "gwoybr", "aAbBcC", "#*-+=.", "⬜🟥🟩🟨🟧🟦"];

proptest! {
    #[test]
    fn stickers_round_trip_in_any_symbols(cube in cubes(), gap in "[ \n\t\u{a0}]{0,2}") {
        for key in KEYS {
            let key: Vec<char> = key.chars().collect();
            let text = cube.to_array().map(|face| key[usize::from(face)].to_string()).join(&gap);
            prop_assert_eq!(Cube::from_stickers(&text), Ok(cube));
            prop_assert_eq!(&text.parse::<Stickers>()?.key()[..], key);
        }
    }

    #[test]
    fn case_does_not_matter(cube in cubes(), lower in any::<u64>()) {
        let spell = |(at, letter): (usize, char)| {
            if lower >> at & 1 == 1 { letter.to_ascii_lowercase() } else { letter }
        };
        let text: String = cube.to_string().char_indices().map(spell).collect();
        prop_assert_eq!(Cube::from_stickers(&text), Ok(cube));
    }

    #[test]
    fn any_symbols_get_an_answer(text in "[URFDLBx?]{24}|[URFDLB?]{54}|[UR?]{54}|\\PC{24}") {
        let Ok(stickers) = text.parse::<Stickers>() else { return Ok(()) };
        match stickers.checked() {
            Ok(whole) => prop_assert!(whole.counts().all(|(_, n)| n == whole.size().per_face())),
            Err(error) => prop_assert!(error.stickers().iter().all(|at| at < stickers.symbols().len())),
        }
    }

    #[test]
    fn unknowns_are_filled_just_when_one_cube_fits(
        stickers in legal_stickers(),
        places in subsequence((0..54).collect::<Vec<usize>>(), 1..=5),
    ) {
        let mut places: Vec<usize> = places.iter().map(|at| at % stickers.symbols().len()).collect();
        places.sort_unstable();
        places.dedup();
        prop_assert_eq!(fill(&stickers, &places).ok(), (fillings(&stickers, &places) == 1).then_some(stickers));
    }

    #[test]
    fn many_unknowns_never_give_another_cube(cube in cubes(), hidden in any::<u64>(), less in any::<u64>()) {
        for hidden in [hidden, hidden & less] {
            let places: Vec<usize> = (0..54).filter(|at| hidden >> at & 1 == 1).collect();
            match fill(&cube.stickers(), &places) {
                Ok(filled) => prop_assert_eq!(filled, cube.stickers()),
                Err(kind) => prop_assert_eq!(kind, "ambiguous_stickers"),
            }
        }
    }
}

fn fill(stickers: &Stickers, places: &[usize]) -> Result<Stickers, &'static str> {
    let hidden: Vec<_> = places.iter().map(|&at| (at, Stickers::UNKNOWN)).collect();
    with_changes(stickers, &hidden).checked().map_err(|error| error.kind())
}

/// How many orders of the symbols at `places` are legal, found by trying each.
fn fillings(stickers: &Stickers, places: &[usize]) -> usize {
    let Some(&first) = places.first() else { return stickers.checked().is_ok().into() };
    let mut tried = Vec::new();
    let mut count = 0;
    for &other in places {
        let [mine, theirs] = [first, other].map(|at| stickers.symbols()[at]);
        if !tried.contains(&theirs) {
            tried.push(theirs);
            count +=
                fillings(&with_changes(stickers, &[(first, theirs), (other, mine)]), &places[1..]);
        }
    }
    count
}

#[test]
fn unknowns_of_whole_pieces_and_faces() {
    let solved = Cube::SOLVED.stickers();
    let (two_edges, one_corner) = ([5, 10, 7, 19], [8, 9, 20]);
    assert_eq!(fill(&solved, &two_edges), Err("ambiguous_stickers"));
    assert_eq!(fill(&solved, &one_corner), Ok(solved.clone()));
    assert_eq!(fill(&solved, &[45, 46, 47, 48, 49, 50, 51, 52, 53]), Ok(solved));
    for &size in Size::ALL {
        assert_eq!(Stickers::unknown(size).checked().unwrap_err().kind(), "ambiguous_stickers");
    }
}

#[test]
fn stickers_can_be_edited_and_counted() {
    let mut stickers = Stickers::unknown(Size::Two);
    assert_eq!([0, 5, 24].map(|at| stickers.set(at, 'W')), [Some('?'), Some('?'), None]);
    assert_eq!(stickers.set(0, 'G'), Some('W'));
    assert_eq!(stickers.counts().collect::<Vec<_>>(), [('G', 1), ('W', 1)]);
    assert_eq!(Cube::try_from(&stickers).unwrap_err().kind(), "wrong_length");
}

#[test]
fn every_listed_input_has_its_meaning() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/cube-inputs.tsv");
    for row in std::fs::read_to_string(path).unwrap().lines() {
        let [input, meaning, _, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let cube = match Stickers::symbols_in(input).count() {
            53.. => Cube::from_stickers(input).ok(),
            _ => Cube::from_moves(input).ok(),
        };
        assert_eq!(cube.map_or("error".to_owned(), |cube| cube.to_string()), meaning, "{why}");
    }
}
