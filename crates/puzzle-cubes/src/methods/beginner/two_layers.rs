//! The corners of the first layer, and the edges of the second.

use super::case::Remedy::Repeat;
use super::case::{
    Case, SetUp, StageDefinition, has_corner, has_edge, has_stuck_edge, unsolved_edges,
};
use super::sequences::{LEFT_INSERT, RIGHT_INSERT, TRIGGER};
use crate::methods::places::{BOTTOM, DFR, FL, FR, MIDDLE, UF, URF};
use crate::model::Cubies;

pub(super) static CORNERS: StageDefinition = StageDefinition {
    name: "first-layer corners",
    purpose: "Put the four bottom corners in place, which completes the first layer.",
    left: |cubies| BOTTOM.filter(|&place| !has_corner(cubies, place, place, 0)).count(),
    cases: &[
        &[
            from_top(
                1,
                "That is enough when {D} faces right: the corner goes down with {D} underneath.",
                |it| has_corner(it, URF, DFR, 1),
            ),
            from_top(
                3,
                "With {D} facing up, it takes that many until the corner is down with {D} underneath.",
                |it| has_corner(it, URF, DFR, 0),
            ),
            from_top(
                5,
                "With {D} facing you, it takes that many until the corner is down with {D} underneath.",
                |it| has_corner(it, URF, DFR, 2),
            ),
            twisted_at_home(2, |it| has_corner(it, DFR, DFR, 2)),
            twisted_at_home(4, |it| has_corner(it, DFR, DFR, 1)),
        ],
        &[Case {
            set_up: SetUp::CUBE,
            is_shown: |it| {
                let home = usize::from(it.corner(DFR));
                BOTTOM.contains(&home) && home != DFR
            },
            places: "DFR",
            look: "No corner with {D} on it is in the top layer, but one is in the wrong place in the \
                   bottom layer. Hold it at the front right, with the {F} centre in front.",
            remedy: Repeat(TRIGGER, 1),
            why: "That lifts it to the top layer, from where it can go to its own place.",
        }],
    ],
};

const fn from_top(times: usize, why: &'static str, is_shown: fn(&Cubies) -> bool) -> Case {
    Case {
        set_up: SetUp::CUBE_AND_TOP,
        is_shown,
        places: "URF",
        look: "Find the {D}, {F} and {R} corner in the top layer. Hold the {F} centre in front and \
               the {R} centre on the right. Turn the top until the corner is at the front right, \
               above its place.",
        remedy: Repeat(TRIGGER, times),
        why,
    }
}

const fn twisted_at_home(times: usize, is_shown: fn(&Cubies) -> bool) -> Case {
    Case {
        set_up: SetUp::CUBE,
        is_shown,
        places: "DFR",
        look: "Find the {D}, {F} and {R} corner. It is in its place in the bottom layer, but \
               twisted. Hold the {F} centre in front and the {R} centre on the right.",
        remedy: Repeat(TRIGGER, times),
        why: "Each time, the corner goes up or down. Stop when it is down with {D} underneath.",
    }
}

pub(super) static MIDDLE_EDGES: StageDefinition = StageDefinition {
    name: "middle edges",
    purpose: "Put the four middle edges in place, which completes the second layer.",
    left: |cubies| unsolved_edges(cubies, MIDDLE),
    cases: &[
        &[
            Case {
                set_up: SetUp::CUBE_AND_TOP,
                is_shown: |it| has_edge(it, UF, FR, 1),
                places: "UF",
                look: "Find the {F} and {R} edge in the top layer, with {R} facing up. Hold the {F} \
                       centre in front, and turn the top until the edge is above it.",
                remedy: Repeat(RIGHT_INSERT, 1),
                why: "The {R} centre is on the right, so the edge must go down to the right.",
            },
            Case {
                set_up: SetUp::CUBE_AND_TOP,
                is_shown: |it| has_edge(it, UF, FL, 1),
                places: "UF",
                look: "Find the {F} and {L} edge in the top layer, with {L} facing up. Hold the {F} \
                       centre in front, and turn the top until the edge is above it.",
                remedy: Repeat(LEFT_INSERT, 1),
                why: "The {L} centre is on the left, so the edge must go down to the left.",
            },
        ],
        &[Case {
            set_up: SetUp::CUBE,
            is_shown: |it| has_stuck_edge(it, FR, MIDDLE),
            places: "FR",
            look: "Every edge in the top layer has {U} on it, but a middle edge is in the wrong place \
                   or the wrong way round. Hold it at the front right, with the {F} centre in front.",
            remedy: Repeat(RIGHT_INSERT, 1),
            why: "That pushes it out to the top layer, from where it can go in properly.",
        }],
    ],
};
