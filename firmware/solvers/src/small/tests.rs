//! A bound that is too high would hide solutions, and make false proofs.

use puzzle_base::Rng;
use puzzle_cube_algebra::{Cubies, Face, Turn};

use super::phases::{DominoReduction, EdgeOrientation, HalfTurnReduction, HalfTurns, Phase};

/// Walks away from solved by the turns of `P`, with its tables and with whole states.
fn check_walks<P: Phase + PartialEq>() {
    let mut rng = Rng::from_seed(1);
    for _ in 0..2000 {
        let (mut cubies, mut node) = (Cubies::SOLVED, P::of(&Cubies::SOLVED));
        for length in 1..=12 {
            let face = Face::ALL[rng.below(6)];
            let amounts = P::amounts(face);
            let times = rng.below(amounts.len());
            cubies = cubies.then(Cubies::of(Turn::new(face, amounts[times])));
            node = (0..=times).fold(node, |node, _| node.turn(face));
            assert!(node == P::of(&cubies) && node.may_be_within(length));
        }
    }
}

#[test]
fn each_phase_follows_the_cube_and_never_overestimates() {
    check_walks::<EdgeOrientation>();
    check_walks::<DominoReduction>();
    check_walks::<HalfTurnReduction>();
    check_walks::<HalfTurns>();
}
