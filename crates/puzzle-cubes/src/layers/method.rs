//! What a beginner learns: the stages, and the sequences for each.

use crate::algebra::Cubies;
use crate::goals::PieceSet;
use crate::{Amount, Face, Turn};

/// A standard sequence, as it is done facing the front.
pub(super) struct Sequence {
    pub(super) name: &'static str,
    notation: &'static str,
    /// Whether its mirror image is learnt too.
    pub(super) has_mirror: bool,
    /// What it achieves when it places no piece of the first two layers.
    pub(super) effect: &'static str,
}

impl Sequence {
    pub(super) fn turns(&self) -> impl Iterator<Item = Turn> {
        self.notation.split(' ').filter_map(|word| {
            let face = word.chars().next().and_then(Face::from_letter)?;
            let amount = Amount::ALL.into_iter().find(|amount| amount.suffix() == &word[1..])?;
            Some(Turn::new(face, amount))
        })
    }
}

/// What a stage is after.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// These pieces are solved, one after another.
    Place(fn() -> PieceSet),
    /// The last layer passes this test.
    Reach(fn(&Cubies) -> bool),
}

/// How to do one stage.
pub(super) struct Lesson {
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    pub(super) aim: Aim,
    /// A stage with none is done with free turns.
    pub(super) sequences: &'static [Sequence],
}

pub(super) static LESSONS: [Lesson; 7] = [
    Lesson {
        name: "cross",
        purpose: "Make a cross on the bottom, with each of its edges matching the centre beside it.",
        aim: Aim::Place(|| PieceSet::layer(Face::D) & PieceSet::EDGES),
        sequences: &[],
    },
    Lesson {
        name: "first-layer corners",
        purpose: "Put the four bottom corners in place, which completes the first layer.",
        aim: Aim::Place(|| PieceSet::layer(Face::D) & PieceSet::CORNERS),
        sequences: &[
            Sequence {
                name: "corner insertion",
                notation: "R U R'",
                has_mirror: true,
                effect: "Get a bottom corner ready to go in",
            },
            Sequence {
                name: "long corner insertion",
                notation: "R U2 R' U' R U R'",
                has_mirror: false,
                effect: "Get a bottom corner ready to go in",
            },
        ],
    },
    Lesson {
        name: "middle edges",
        purpose: "Put the four middle edges in place, which completes the second layer.",
        aim: Aim::Place(|| !(PieceSet::layer(Face::D) | PieceSet::layer(Face::U))),
        // It is taught with a U in front, which is part of the turn that sets it up.
        sequences: &[Sequence {
            name: "edge insertion",
            notation: "R U' R' U' F' U F",
            has_mirror: true,
            effect: "Get a middle edge ready to go in",
        }],
    },
    Lesson {
        name: "top cross",
        purpose: "Flip the top edges until the top colour makes a cross.",
        aim: Aim::Reach(|cubies| (0..4).all(|place| cubies.flip(place) == 0)),
        sequences: &[Sequence {
            name: "edge flip",
            notation: "F R U R' U' F'",
            has_mirror: false,
            effect: "Flip two top edges",
        }],
    },
    Lesson {
        name: "top face",
        purpose: "Twist the top corners until the whole top face is one colour.",
        aim: Aim::Reach(|cubies| (0..4).all(|place| cubies.twist(place) == 0)),
        sequences: &[Sequence {
            name: "Sune",
            notation: "R U R' U R U2 R'",
            has_mirror: true,
            effect: "Twist three top corners",
        }],
    },
    Lesson {
        name: "top corners",
        purpose: "Move the top corners to their places.",
        aim: Aim::Reach(|cubies| cubies.corners == Cubies::SOLVED.corners),
        sequences: &[Sequence {
            name: "A permutation",
            notation: "R' F R' B2 R F' R' B2 R2",
            has_mirror: false,
            effect: "Cycle three top corners",
        }],
    },
    Lesson {
        name: "top edges",
        purpose: "Move the top edges to their places, which solves the cube.",
        aim: Aim::Reach(|cubies| *cubies == Cubies::SOLVED),
        sequences: &[Sequence {
            name: "U permutation",
            notation: "F2 U L R' F2 L' R U F2",
            has_mirror: true,
            effect: "Cycle three top edges",
        }],
    },
];
