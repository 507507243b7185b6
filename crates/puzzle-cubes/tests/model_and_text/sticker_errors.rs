use proptest::prelude::*;
use puzzle_base::Diagnostic;
use puzzle_cubes::{Cube, StickerError, Stickers};

use crate::support::{cubes, with_changes};

/// The stickers of three corners, clockwise, and of three edges: all from the top one.
const CORNERS: [[usize; 3]; 3] = [[8, 9, 20], [6, 18, 38], [0, 36, 47]];
const EDGES: [[usize; 2]; 3] = [[5, 10], [7, 19], [3, 37]];

/// Moves what is at each of `places` to the next.
fn cycled(stickers: &Stickers, places: &[usize]) -> Stickers {
    let symbols = places.iter().map(|&at| stickers.symbols()[at]);
    with_changes(stickers, &places.iter().copied().cycle().skip(1).zip(symbols).collect::<Vec<_>>())
}

fn swapped(stickers: &Stickers, first: &[usize], second: &[usize]) -> Stickers {
    first.iter().zip(second).fold(stickers.clone(), |all, (&a, &b)| cycled(&all, &[a, b]))
}

/// The kind, the marked stickers and the message for a solved cube with these changes.
fn fault(changes: &[(usize, char)]) -> (&'static str, Vec<usize>, String) {
    let solved = Cube::SOLVED.stickers().with_key(['w', 'r', 'g', 'y', 'o', 'b']);
    let error = with_changes(&solved, changes).checked().unwrap_err();
    (error.kind(), error.stickers().iter().collect(), error.to_string())
}

proptest! {
    /// Every way to put the pieces together is some cube with some twists, flips and swaps.
    #[test]
    fn exactly_the_reachable_states_are_accepted(
        cube in cubes(),
        tampering in proptest::collection::vec((0..4, 0..3_usize), 0..8),
    ) {
        let (mut stickers, mut twists, mut flips, mut swaps) = (cube.stickers(), 0, 0, 0);
        for (kind, at) in tampering {
            let (count, next) = match kind {
                0 => (&mut twists, cycled(&stickers, &CORNERS[at])),
                1 => (&mut flips, cycled(&stickers, &EDGES[at])),
                2 => (&mut swaps, swapped(&stickers, &CORNERS[at], &CORNERS[(at + 1) % 3])),
                _ => (&mut swaps, swapped(&stickers, &EDGES[at], &EDGES[(at + 1) % 3])),
            };
            (*count, stickers) = (*count + 1, next);
        }
        let found = match Cube::try_from(&stickers) {
            Ok(cube) => (cube.stickers() == stickers).then_some((0, false, false)),
            Err(StickerError::Unreachable(fault)) => {
                Some((fault.twist(), fault.is_flipped(), fault.is_swapped()))
            }
            Err(_) => None,
        };
        prop_assert_eq!(found, Some((twists % 3, flips % 2 == 1, swaps % 2 == 1)));
    }

    #[test]
    fn an_accepted_array_is_that_cubes_own(cube in cubes(), a in 0..54_usize, b in 0..54_usize, value: u8) {
        let (mut exchanged, mut changed) = (cube.to_array(), cube.to_array());
        exchanged.swap(a, b);
        changed[a] = value;
        prop_assert_eq!(Cube::from_array(&changed).is_ok(), changed == cube.to_array());
        if let Ok(other) = Cube::from_array(&exchanged) {
            prop_assert_eq!(other.to_array(), exchanged);
        }
    }
}

#[test]
fn a_wrong_count_names_both_colours_and_marks_the_likely_sticker() {
    let message = "each of six colours needs 9 stickers: too many are 'g' (10, the front colour); \
        too few are 'w' (8, the top colour)";
    assert_eq!(fault(&[(0, 'g')]), ("wrong_count", vec![0], message.to_owned()));
}

#[test]
fn a_seventh_symbol_is_named_even_on_a_centre() {
    let (kind, marked, message) = fault(&[(4, '\u{1b}')]);
    assert_eq!((kind, marked), ("stray_symbol", vec![4]));
    assert!(message.starts_with(r"top sticker 5 is '\u{1b}', which is not one of"), "{message}");
}

#[test]
fn repeated_centres_are_marked() {
    let (kind, marked, message) = fault(&[(22, 'w')]);
    assert_eq!((kind, marked), ("repeated_centres", vec![4, 22]));
    assert!(message.starts_with("the top and front centres are both 'w'"), "{message}");
}

#[test]
fn impossible_pieces_say_why() {
    let mirrored = "the top-right-front corner ('w', 'g', 'r') cannot exist: \
        its colours go round the wrong way, as in a mirror";
    assert_eq!(
        fault(&[(9, 'g'), (20, 'r')]),
        ("impossible_piece", vec![8, 9, 20], mirrored.into())
    );
    assert!(fault(&[(10, 'y'), (28, 'r')]).2.contains("'w' and 'y' belong to opposite faces"));
    assert!(fault(&[(10, 'w'), (7, 'r')]).2.contains("it has 'w' twice"));
    // The third sticker of a corner counts, though two are enough to tell which corner it is.
    assert_eq!(fault(&[(20, 'b'), (47, 'g')]).1, [0, 8, 9, 20, 36, 47]);
}

#[test]
fn repeated_pieces_are_all_marked() {
    let (kind, marked, message) = fault(&[(10, 'g'), (25, 'r')]);
    assert_eq!((kind, marked), ("repeated_piece", vec![5, 7, 10, 16, 19, 25, 28, 32]));
    assert!(message.starts_with("the top-right edge ('w', 'g') and the top-front"), "{message}");
}

#[test]
fn twists_flips_and_swaps_say_how_to_fix_them() {
    let (clockwise, flip) = ([(8, 'g'), (9, 'w'), (20, 'r')], [(5, 'r'), (10, 'w')]);
    let fix = "a corner is twisted: twist any one corner counterclockwise";
    assert_eq!(fault(&clockwise), ("twisted_corner", vec![], fix.to_owned()));
    assert_eq!(fault(&flip).0, "flipped_edge");
    assert_eq!(fault(&[(10, 'g'), (19, 'r')]).0, "swapped_pieces");
    assert!(fault(&[&clockwise[..], &flip].concat()).2.contains("; also, an edge is flipped"));
}

#[test]
fn faults_are_found_among_unknowns() {
    assert_eq!(fault(&[(8, 'g'), (9, 'w'), (20, '?')]).0, "twisted_corner");
    assert_eq!(fault(&[(9, 'y'), (27, '?')]).0, "impossible_piece");
    assert_eq!(fault(&[(5, 'r'), (10, '?')]).0, "nothing_fits");
}

#[test]
fn wrong_lengths_and_numbers() {
    let error = Cube::from_stickers(&"U".repeat(53)).unwrap_err();
    assert_eq!(error.to_string(), "found 53 stickers, but a 3x3x3 has 54");
    assert_eq!(Cube::from_array(&[6; 54]).unwrap_err().kind(), "out_of_range");
}
