//! A bound that is too high would hide solutions, and make false proofs.

use puzzle_base::Rng;
use puzzle_cube_algebra::tables::move_tables::PHASE2_TURNS;
use puzzle_cube_algebra::{AxisTurn, Cubies, Turn};

use super::phase1::SHORTEST_RETURN;
use super::phase1_node::Phase1Node;
use super::phase2_node::Phase2Node;
use crate::path::Path;

const WALKS: usize = 20_000;

#[test]
fn no_bound_of_phase_1_exceeds_the_length_of_a_walk() {
    let mut rng = Rng::from_seed(1);
    for _ in 0..WALKS {
        let (mut cubies, mut node) = (Cubies::SOLVED, Phase1Node::new(&Cubies::SOLVED));
        for length in 1..=9 {
            let column = rng.below(18);
            (cubies, node) = (cubies.then(Cubies::of(node.turn(column))), node.child(column));
            for distance in length..=9 {
                assert!(node.may_be_within(distance));
                assert!(Phase1Node::new(&cubies).may_be_within(distance));
            }
        }
    }
}

#[test]
fn no_bound_of_phase_2_exceeds_the_length_of_a_walk() {
    let mut rng = Rng::from_seed(2);
    for _ in 0..WALKS {
        let (mut cubies, mut node) = (Cubies::SOLVED, Phase2Node::new(&Cubies::SOLVED));
        for length in 1..=12 {
            let column = rng.below(PHASE2_TURNS.len());
            (cubies, node) = (cubies.then(Cubies::of(node.turn(column))), node.child(column));
            for node in [node, Phase2Node::new(&cubies)] {
                assert!(node.may_be_within(length) && node.inverse_may_be_within(length));
                assert_eq!(node.is_solved(), cubies == Cubies::SOLVED);
            }
        }
    }
}

#[test]
fn no_shorter_sequence_leaves_the_subgroup_and_returns() {
    /// Whether up to `left` more turns, the last of which is none of phase 2, end in the subgroup.
    fn returns(path: &mut Path, left: usize) -> bool {
        let faces = path.followers();
        left > 0
            && Turn::ALL.into_iter().filter(|turn| faces.contains(turn.face)).any(|turn| {
                path.push(turn);
                let is_in = Phase1Node::new(&path.replay(0, &Cubies::SOLVED)).is_in_subgroup();
                let found =
                    is_in && !AxisTurn::from(turn).is_phase2_turn() || returns(path, left - 1);
                path.pop();
                found
            })
    }
    let mut path = Path::EMPTY;
    assert!(!returns(&mut path, SHORTEST_RETURN - 1));
    assert!(returns(&mut path, SHORTEST_RETURN));
}
