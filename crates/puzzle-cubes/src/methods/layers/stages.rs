//! The seven stages of the layers method, and the algorithms of each.

use crate::methods::places;
use crate::model::{Cubies, Face, PieceSet};

/// A standard sequence, as it is done facing the front.
pub(super) struct Algorithm {
    pub(super) name: &'static str,
    pub(super) notation: &'static str,
    /// Whether its mirror image is learnt too.
    pub(super) has_mirror: bool,
    /// What it achieves when it places no piece of the first two layers.
    pub(super) effect: &'static str,
}

/// When a stage is done.
#[derive(Clone, Copy)]
pub(super) enum StageGoal {
    /// These pieces are solved, one after another.
    Solve(fn() -> PieceSet),
    /// The last layer passes this test.
    Satisfy(fn(&Cubies) -> bool),
}

/// How to do one stage.
pub(super) struct StageDefinition {
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    pub(super) goal: StageGoal,
    /// A stage with none may use any face turn.
    pub(super) algorithms: &'static [Algorithm],
}

pub(super) static STAGES: [StageDefinition; 7] = [
    StageDefinition {
        name: "cross",
        purpose: "Make a cross on the bottom, with each of its edges matching the centre beside it.",
        goal: StageGoal::Solve(places::cross),
        algorithms: &[],
    },
    StageDefinition {
        name: "first-layer corners",
        purpose: "Put the four bottom corners in place, which completes the first layer.",
        goal: StageGoal::Solve(|| PieceSet::layer(Face::D) & PieceSet::CORNERS),
        algorithms: &[
            Algorithm {
                name: "corner insertion",
                notation: "R U R'",
                has_mirror: true,
                effect: "Get a bottom corner ready to go in",
            },
            Algorithm {
                name: "long corner insertion",
                notation: "R U2 R' U' R U R'",
                has_mirror: false,
                effect: "Get a bottom corner ready to go in",
            },
        ],
    },
    StageDefinition {
        name: "middle edges",
        purpose: "Put the four middle edges in place, which completes the second layer.",
        goal: StageGoal::Solve(|| !(PieceSet::layer(Face::D) | PieceSet::layer(Face::U))),
        // It is taught with a U in front, which is part of the turn that sets it up.
        algorithms: &[Algorithm {
            name: "edge insertion",
            notation: "R U' R' U' F' U F",
            has_mirror: true,
            effect: "Get a middle edge ready to go in",
        }],
    },
    StageDefinition {
        name: "top cross",
        purpose: "Flip the top edges until the top colour makes a cross.",
        goal: StageGoal::Satisfy(|cubies| (0..4).all(|place| cubies.flip(place) == 0)),
        algorithms: &[Algorithm {
            name: "edge flip",
            notation: "F R U R' U' F'",
            has_mirror: false,
            effect: "Flip two top edges",
        }],
    },
    StageDefinition {
        name: "top face",
        purpose: "Twist the top corners until the whole top face is one colour.",
        goal: StageGoal::Satisfy(|cubies| (0..4).all(|place| cubies.twist(place) == 0)),
        algorithms: &[Algorithm {
            name: "Sune",
            notation: "R U R' U R U2 R'",
            has_mirror: true,
            effect: "Twist three top corners",
        }],
    },
    StageDefinition {
        name: "top corners",
        purpose: "Move the top corners to their places.",
        goal: StageGoal::Satisfy(|cubies| cubies.corners == Cubies::SOLVED.corners),
        algorithms: &[Algorithm {
            name: "A permutation",
            notation: "R' F R' B2 R F' R' B2 R2",
            has_mirror: false,
            effect: "Cycle three top corners",
        }],
    },
    StageDefinition {
        name: "top edges",
        purpose: "Move the top edges to their places, which solves the cube.",
        goal: StageGoal::Satisfy(|cubies| *cubies == Cubies::SOLVED),
        algorithms: &[Algorithm {
            name: "U permutation",
            notation: "F2 U L R' F2 L' R U F2",
            has_mirror: true,
            effect: "Cycle three top edges",
        }],
    },
];
