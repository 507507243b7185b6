//! What a front end asks while a real cube is typed in.
#![cfg(all(feature = "alloc", feature = "cube"))]

use std::collections::HashSet;

use proptest::prelude::*;
use puzzle_core::Rng;
use puzzle_core::cube::setup::{self, TypedCentres};
use puzzle_core::cube::{Amount, Colour, Cube, Face, Game, Grip, Scheme, Size, Stickers, Turn};

/// Cubes in any colours, from solved to well scrambled.
fn games() -> impl Strategy<Value = Game> {
    let turns = prop::collection::vec(prop::sample::select(&Turn::ALL[..]), 0..30);
    (turns, Just(Colour::ALL.to_vec()).prop_shuffle()).prop_map(|(turns, colours)| {
        Game::new(Cube::SOLVED.apply(turns), Scheme::new(colours.try_into().unwrap()).unwrap())
    })
}

fn keys(stickers: &Stickers, indices: impl Iterator<Item = usize>) -> Vec<Colour> {
    indices.map(|index| Colour::from_symbol(stickers.symbols()[index]).unwrap()).collect()
}

#[test]
fn two_colours_that_touch_give_the_other_centres() {
    let held = |top, front| setup::held(Scheme::WHITE_GREEN, top, front);
    assert_eq!(held(Colour::White, Colour::Red), Some(Scheme::WHITE_RED));
    assert_eq!(held(Colour::White, Colour::White), None);
    assert_eq!(held(Colour::White, Colour::Yellow), None);
}

/// Turning a neighbour changes the row or column of a face that lies beside it, and no other.
#[test]
fn the_neighbours_touch_the_first_row_and_column() {
    for face in Face::ALL {
        let changed_by = |neighbour| {
            let stickers = Cube::SOLVED.turn(Turn::new(neighbour, Amount::Half)).to_array();
            (0..9).filter(|at| stickers[face as usize * 9 + at] != face as u8).collect::<Vec<_>>()
        };
        assert_eq!(changed_by(setup::neighbours(face).above), [0, 1, 2]);
        assert_eq!(changed_by(setup::neighbours(face).left), [0, 3, 6]);
    }
}

#[test]
fn no_centres_explain_a_twist_a_flip_or_a_pocket_cube() {
    let twisted = "WWWWWWWWG WRRRRRRRR GGRGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB";
    let flipped = "WWWWWWWGW RRRRRRRRR GWGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB";
    for text in [twisted, flipped, "WWWW RRRR GGGG YYYY OOOO BBBB"] {
        assert_eq!(setup::fitting_centres(&text.parse().unwrap()).next(), None, "{text}");
    }
}

#[test]
fn typed_centres_are_usually_noticed_within_three_faces() {
    let mut rng = Rng::from_seed(1);
    let mut needed: Vec<_> = (0..200)
        .map(|_| {
            let keys =
                keys(&Game::new(Cube::random(&mut rng), Scheme::default()).stickers(), 0..54);
            (0..=54).find(|&n| setup::typed_centres(&keys[..n], Scheme::default()).is_some())
        })
        .map(Option::unwrap)
        .collect();
    needed.sort_unstable();
    assert!(needed[100] <= 18 && needed[190] <= 27, "{needed:?}");
}

#[test]
fn typed_centres_are_noticed_in_spite_of_a_wrong_key() {
    let game = Game::new(Cube::random(&mut Rng::from_seed(2)), Scheme::default());
    let mut stickers = game.stickers();
    stickers.set(0, if stickers.symbols()[0] == 'W' { 'R' } else { 'W' });
    let reading = setup::typed_centres(&keys(&stickers, 0..54), game.scheme());
    assert_eq!(reading, Some(TypedCentres::Likely(stickers)));
}

#[test]
fn the_centres_of_some_faces_alone_are_taken_out() {
    let stickers = Game::new(Cube::random(&mut Rng::from_seed(3)), Scheme::default()).stickers();
    for typed in [[4, 13], [22, 31], [40, 49]] {
        let keys = keys(&stickers, (0..54).filter(|index| index % 9 != 4 || typed.contains(index)));
        let reading = setup::typed_centres(&keys, Scheme::default());
        assert_eq!(reading, Some(TypedCentres::Likely(stickers.clone())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn half_of_the_grips_fit_and_one_is_the_real_one(game in games()) {
        let told_wrongly = setup::with_centres(&game.stickers(), Scheme::default());
        let fitting: HashSet<_> = setup::fitting_centres(&told_wrongly).collect();
        let grips: HashSet<_> = Grip::all().map(|grip| game.scheme().regrip(grip)).collect();
        prop_assert_eq!(fitting.len(), 12);
        prop_assert!(fitting.contains(&game.scheme()) && fitting.is_subset(&grips));
    }

    #[test]
    fn eight_keys_a_face_are_never_read_otherwise(game in games()) {
        let keys = keys(&game.stickers(), setup::outer_stickers(Size::Three));
        for typed in 0..=keys.len() {
            prop_assert_eq!(setup::typed_centres(&keys[..typed], game.scheme()), None);
        }
    }

    #[test]
    fn nine_keys_a_face_give_the_cube_with_its_own_centres(game in games()) {
        let reading = setup::typed_centres(&keys(&game.stickers(), 0..54), Scheme::default());
        prop_assert_eq!(reading, Some(TypedCentres::Certain(game.stickers())));
    }
}
