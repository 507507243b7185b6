//! The node of each phase: the coordinates that the phase solves.

use puzzle_cube_algebra::tables::memory::nibble;
use puzzle_cube_algebra::{Amount, Cubies, Face};

use super::coordinates::{self, CornerCoset, ORBIT_PAIRS, ORBITS, QUARTER_TURN_FACES};
use super::tables::{
    COSET_DISTANCES, DIFFERENCE_MOVES, EDGE_SET_MOVES, EQUATOR_DISTANCES, FLIP_DISTANCES,
    ORDER_DISTANCES, ORDER_MOVES, STANDING_DISTANCES, TETRAD_MOVES, TURN_FLIPS, TWIST_DISTANCES,
    TWIST_MOVES,
};
use crate::face_set::FaceSet;

pub(super) trait Phase: Copy {
    /// Counted from 0.
    const INDEX: usize;
    /// The faces that may have quarter turns. The others have only half turns.
    const QUARTER_TURNS: FaceSet = FaceSet(QUARTER_TURN_FACES[Self::INDEX]);

    fn of(cubies: &Cubies) -> Self;

    /// How far the phase may turn `face`, in the order in which [`Self::turn`] comes to each.
    fn amounts(face: Face) -> &'static [Amount] {
        if Self::QUARTER_TURNS.contains(face) { &Amount::ALL } else { &[Amount::Half] }
    }

    /// This node after the least clockwise turn of `face` that the phase allows.
    fn turn(self, face: Face) -> Self;

    /// False only if the end of the phase is farther than `distance`. For 0 it is exact.
    fn may_be_within(self, distance: u8) -> bool;
}

/// Phase 1 orients the edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct EdgeOrientation(u16);

impl Phase for EdgeOrientation {
    const INDEX: usize = 0;

    fn of(cubies: &Cubies) -> Self {
        Self(coordinates::flips(cubies))
    }

    fn turn(self, face: Face) -> Self {
        Self(turn_edge_set(self.0, face) ^ TURN_FLIPS[face as usize])
    }

    fn may_be_within(self, distance: u8) -> bool {
        nibble(&FLIP_DISTANCES, usize::from(self.0) % 2048) <= distance
    }
}

/// Phase 2 orients the corners, and gathers the edges of the slice between U and D.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DominoReduction {
    twists: u16,
    equator: u16,
}

impl DominoReduction {
    fn quarter_turn(self, face: Face) -> Self {
        let [upper, lower] = self.twists.to_le_bytes().map(usize::from);
        let moves = &TWIST_MOVES[face as usize];
        Self {
            twists: moves[0][upper] + moves[1][lower],
            equator: turn_edge_set(self.equator, face),
        }
    }
}

impl Phase for DominoReduction {
    const INDEX: usize = 1;

    fn of(cubies: &Cubies) -> Self {
        Self { twists: coordinates::twists(cubies), equator: coordinates::equator(cubies) }
    }

    fn turn(self, face: Face) -> Self {
        let once = self.quarter_turn(face);
        if Self::QUARTER_TURNS.contains(face) { once } else { once.quarter_turn(face) }
    }

    fn may_be_within(self, distance: u8) -> bool {
        nibble(&TWIST_DISTANCES, coordinates::twists_index(self.twists)) <= distance
            && nibble(&EQUATOR_DISTANCES, usize::from(self.equator) % 2048) <= distance
    }
}

/// Phase 3 leaves a cube that half turns can solve.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct HalfTurnReduction {
    coset: CornerCoset,
    standing: u16,
}

impl Phase for HalfTurnReduction {
    const INDEX: usize = 2;

    fn of(cubies: &Cubies) -> Self {
        Self { coset: CornerCoset::of(cubies), standing: coordinates::standing(cubies) }
    }

    fn turn(self, face: Face) -> Self {
        let once = turn_edge_set(self.standing, face);
        Self {
            coset: CornerCoset {
                tetrads: TETRAD_MOVES[face as usize][usize::from(self.coset.tetrads)],
                difference: DIFFERENCE_MOVES[face as usize][self.coset.index()],
            },
            standing: if Self::QUARTER_TURNS.contains(face) {
                once
            } else {
                turn_edge_set(once, face)
            },
        }
    }

    fn may_be_within(self, distance: u8) -> bool {
        nibble(&COSET_DISTANCES, self.coset.index()) <= distance
            && nibble(&STANDING_DISTANCES, usize::from(self.standing) % 256) <= distance
    }
}

/// Phase 4 solves the cube with half turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct HalfTurns([u8; ORBITS]);

impl Phase for HalfTurns {
    const INDEX: usize = 3;

    fn of(cubies: &Cubies) -> Self {
        Self(coordinates::orders(cubies))
    }

    fn turn(mut self, face: Face) -> Self {
        for (order, moves) in self.0.iter_mut().zip(&ORDER_MOVES[face as usize]) {
            *order = moves[usize::from(*order)];
        }
        self
    }

    fn may_be_within(self, distance: u8) -> bool {
        ORBIT_PAIRS.iter().zip(&ORDER_DISTANCES).all(|(&[one, other], distances)| {
            nibble(distances, usize::from(self.0[one]) * 24 + usize::from(self.0[other]))
                <= distance
        })
    }
}

fn turn_edge_set(set: u16, face: Face) -> u16 {
    let [low, high] = &EDGE_SET_MOVES[face as usize];
    low[usize::from(set) % 64] | high[usize::from(set) / 64 % 64]
}
