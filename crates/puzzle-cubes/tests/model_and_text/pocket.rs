use proptest::prelude::*;
use puzzle_base::Diagnostic;
use puzzle_cubes::pocket::PocketCube;
use puzzle_cubes::{Layers, Scheme};

use crate::geometric_cube;
use crate::support::{counts_by_distance, cubes, moves, with_changes};

const LAYERS: &[Layers] = &[Layers::Face, Layers::Whole];

proptest! {
    #[test]
    fn moves_do_what_they_do_to_a_real_cube(cube in cubes(), moves in moves(LAYERS)) {
        let (cube, scheme) = (PocketCube::from(cube), Scheme::default());
        let real = geometric_cube::turned(cube.stickers().with_key(scheme.key()).symbols(), &moves);
        let after = cube.apply(&moves);
        prop_assert_eq!(PocketCube::from_stickers(&String::from_iter(&real)), Ok(after));
        prop_assert_eq!(cube.apply_text(&moves.to_string()), Ok(after));
        prop_assert_eq!(moves.iter().fold(cube, |cube, step| cube.apply([step])), after);
        let painted = after.stickers().with_key(scheme.regrip(cube.grip_after(&moves)).key());
        prop_assert_eq!(painted.symbols(), real);
    }

    #[test]
    fn the_group_laws_hold(a in cubes(), b in cubes()) {
        let (a, b) = (PocketCube::from(a), PocketCube::from(b));
        prop_assert_eq!(a.then(b).then(b.inverse()), a);
        prop_assert_eq!(a.then(b).to_string().parse(), Ok(a.then(b)));
    }

    #[test]
    fn a_mirrored_corner_is_marked_wherever_it_is(cube in cubes(), fixed: bool) {
        let stickers = PocketCube::from(cube).stickers();
        let corner @ [_, a, b] = if fixed { [14, 18, 23] } else { [3, 4, 9] };
        let symbols = stickers.symbols();
        let error = with_changes(&stickers, &[(a, symbols[b]), (b, symbols[a])]).checked().unwrap_err();
        prop_assert_eq!(error.kind(), "impossible_piece");
        prop_assert_eq!(error.stickers().iter().collect::<Vec<_>>(), corner);
    }
}

#[test]
fn known_counts_by_distance() {
    let counts = counts_by_distance(PocketCube::SOLVED, PocketCube::turn, 5);
    assert_eq!(counts, [1, 9, 54, 321, 1_847, 9_992]);
}

#[test]
fn a_twist_is_a_fault_and_a_swap_is_not() {
    let solved = PocketCube::SOLVED.stickers();
    let kind =
        |changes| with_changes(&solved, changes).checked().map_err(|error| error.kind()).err();
    assert_eq!(kind(&[(3, 'F'), (4, 'U'), (9, 'R')]), Some("twisted_corner"));
    assert_eq!(kind(&[(14, 'L'), (23, 'D'), (18, 'B')]), Some("twisted_corner"));
    assert_eq!(kind(&[(4, 'F'), (9, 'L'), (8, 'R'), (17, 'F')]), None);
    assert_eq!(kind(&[(14, 'U')]), Some("wrong_count"));
    assert_eq!(PocketCube::from_moves("R r").unwrap_err().kind(), "no_such_layer");
}
