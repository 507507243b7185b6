use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use puzzle_cubes::{Amount, Cube, Layers, Move, Stickers, Turn};

use crate::geometric_cube;
use crate::support::{legal_stickers, with_changes};

/// Checks that the repairs of `faulty` are legal and distinct, and that one gives `original`.
fn assert_repaired(faulty: &Stickers, original: &Stickers) {
    let repairs: Vec<Stickers> = faulty.repairs().map(|each| each.stickers().clone()).collect();
    if faulty.checked().is_ok() {
        assert_eq!(repairs, []);
    } else {
        assert!(repairs.contains(original), "{faulty} has {repairs:?}");
        assert!(repairs.iter().all(|repaired| repaired.checked().is_ok()));
        assert_eq!(repairs.iter().collect::<HashSet<_>>().len(), repairs.len());
    }
}

proptest! {
    #[test]
    fn a_misread_sticker_is_repaired(original in legal_stickers(), at: Index, symbol in "[wrgyobx]") {
        let change = (at.index(original.symbols().len()), symbol.parse()?);
        assert_repaired(&with_changes(&original, &[change]), &original);
    }

    #[test]
    fn swapped_stickers_are_repaired(original in legal_stickers(), places: [Index; 2]) {
        let symbols = original.symbols();
        let [a, b] = places.map(|place| place.index(symbols.len()));
        assert_repaired(&with_changes(&original, &[(a, symbols[b]), (b, symbols[a])]), &original);
    }

    #[test]
    fn a_turned_face_is_repaired(original in legal_stickers(), turn in 0..18_usize) {
        let (turn, per_face) = (Turn::ALL[turn], original.size().per_face());
        let turned = geometric_cube::turned(original.symbols(), &[Move::new(Layers::Face, turn)]);
        let face = turned.into_iter().enumerate().skip(turn.face as usize * per_face).take(per_face);
        assert_repaired(&with_changes(&original, &face.collect::<Vec<_>>()), &original);
    }
}

#[test]
fn a_repair_says_which_way_to_turn_the_face() {
    let original = Cube::from_moves("R U F' L2 D B").unwrap().stickers();
    let turn = Turn::new(puzzle_cubes::Face::U, Amount::Clockwise);
    let turned = geometric_cube::turned(original.symbols(), &[turn.into()]);
    let faulty =
        with_changes(&original, &turned.into_iter().enumerate().take(9).collect::<Vec<_>>());
    let repair = faulty.repairs().find(|repair| *repair.stickers() == original).unwrap();
    assert_eq!(repair.kind(), "turned_face");
    let words = "rotate the stickers of the top face a quarter turn counterclockwise";
    assert_eq!(repair.to_string(), words);
}

#[test]
fn repairs_leave_unknowns_alone() {
    let faulty = with_changes(&Cube::SOLVED.stickers(), &[(0, 'F'), (30, '?')]);
    let repairs: Vec<_> = faulty.repairs().collect();
    assert_eq!(repairs.len(), 1);
    assert_eq!(repairs[0].changed().iter().collect::<Vec<_>>(), [0]);
    assert_eq!(repairs[0].stickers().symbols()[30], '?');
}
