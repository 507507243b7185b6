//! The last layer: its edges are flipped and then placed, and its corners placed and then twisted.

use super::case::Remedy::{Plain, Repeat};
use super::case::{Case, SetUp, StageDefinition, has_edge, unsolved_edges};
use super::sequences::{CORNER_CYCLE, CORNER_TWIST, EDGE_FLIP, EDGE_SWAP};
use crate::methods::places::{TOP, UB, UF, UL, UR, URF};
use crate::model::Cubies;

const TOP_EDGES: &str = "UR UF UL UB";

pub(super) static TOP_CROSS: StageDefinition = StageDefinition {
    name: "top cross",
    purpose: "Flip the top edges until the top colour makes a cross.",
    left: |cubies| usize::from(!are_only(&[UR, UF, UL, UB], |place| cubies.flip(place) == 0)),
    cases: &[&[
        Case {
            set_up: SetUp::NONE,
            is_shown: |it| are_only(&[], |place| it.flip(place) == 0),
            places: TOP_EDGES,
            look: "Look at the top face, and ignore its corners. Only its centre is {U}: a dot. Keep \
                   the {F} centre in front.",
            remedy: Repeat(EDGE_FLIP, 1),
            why: "That turns the dot into an L shape.",
        },
        Case {
            set_up: SetUp::CUBE,
            is_shown: |it| are_only(&[UL, UB], |place| it.flip(place) == 0),
            places: "UL UB",
            look: "Look at the top face, and ignore its corners. Its {U} stickers make an L shape. \
                   Hold the {F} centre in front, so that the L points to the back and to the left.",
            remedy: Repeat(EDGE_FLIP, 1),
            why: "That turns the L shape into a line.",
        },
        Case {
            set_up: SetUp::CUBE,
            is_shown: |it| are_only(&[UL, UR], |place| it.flip(place) == 0),
            places: "UL UR",
            look: "Look at the top face, and ignore its corners. Its {U} stickers make a line. Hold \
                   the {F} centre in front, so that the line runs from left to right.",
            remedy: Repeat(EDGE_FLIP, 1),
            why: "That turns the line into a {U} cross.",
        },
    ]],
};

pub(super) static TOP_EDGE_PLACES: StageDefinition = StageDefinition {
    name: "top edges",
    purpose: "Swap the top edges until each matches the centre below it.",
    left: |cubies| usize::from(unsolved_edges(cubies, TOP) > 0),
    cases: &[
        &[Case {
            set_up: SetUp::TOP,
            is_shown: |it| unsolved_edges(it, TOP) == 0,
            places: TOP_EDGES,
            look: "Look at the sides of the {U} cross. They are in the same order as the centres.",
            remedy: Plain(""),
            why: "Turn the top until each of them matches the centre below it.",
        }],
        &[Case {
            set_up: SetUp::CUBE_AND_TOP,
            is_shown: |it| are_only(&[UB, UR], |place| has_edge(it, place, place, 0)),
            places: "UB UR",
            look: "Look at the sides of the {U} cross. Hold the {F} centre in front, and turn the top \
                   until two neighbours match their centres: {B} at the back, and {R} on the right.",
            remedy: Repeat(EDGE_SWAP, 1),
            why: "That swaps the other two, at the front and on the left, so that all four match.",
        }],
        &[Case {
            set_up: SetUp::TOP,
            is_shown: |it| are_only(&[UF, UB], |place| has_edge(it, place, place, 0)),
            places: "UF UB",
            look: "Look at the sides of the {U} cross. No two neighbours can match their centres at \
                   once. Keep the {F} centre in front, and turn the top until the front and the back \
                   match.",
            remedy: Repeat(EDGE_SWAP, 1),
            why: "After that, two neighbours can match.",
        }],
    ],
};

pub(super) static TOP_CORNER_PLACES: StageDefinition = StageDefinition {
    name: "top corners",
    purpose: "Move each top corner to its place between the centres of its colours, twisted or not.",
    left: |cubies| usize::from(!TOP.into_iter().all(|place| is_corner_home(cubies, place))),
    cases: &[&[
        Case {
            set_up: SetUp::NONE,
            is_shown: |it| are_only(&[], |place| is_corner_home(it, place)),
            places: "URF UFL ULB UBR",
            look: "Compare each {U} corner with the two centres beside it. None has the colours of \
                   both. Keep the {F} centre in front.",
            remedy: Repeat(CORNER_CYCLE, 1),
            why: "That moves three corners round, and one of them lands in its place.",
        },
        Case {
            set_up: SetUp::CUBE,
            is_shown: |it| are_only(&[URF], |place| is_corner_home(it, place)),
            places: "URF",
            look: "Only one top corner has the colours of the two centres beside it. Hold it at the \
                   front right, with the {F} centre in front.",
            remedy: Repeat(CORNER_CYCLE, 1),
            why: "That corner stays, and the other three move round. If they are not yet in their \
                  places, do it again.",
        },
    ]],
};

pub(super) static TOP_CORNER_TWISTS: StageDefinition = StageDefinition {
    name: "corner twists",
    purpose: "Twist the top corners one by one. The lower layers look mixed up until the last is done.",
    left: |cubies| twisted_corners(cubies) + usize::from(*cubies != Cubies::SOLVED),
    cases: &[
        &[twisted(2, |it| it.twist(URF) == 1), twisted(4, |it| it.twist(URF) == 2)],
        &[Case {
            set_up: SetUp::TOP,
            is_shown: |it| *it == Cubies::SOLVED,
            places: "UR UF UL UB URF UFL ULB UBR",
            look: "The top face is all {U}, and the lower layers are whole again.",
            remedy: Plain(""),
            why: "Turn the top until its sides match the centres. That solves the cube.",
        }],
    ],
};

const fn twisted(times: usize, is_shown: fn(&Cubies) -> bool) -> Case {
    Case {
        set_up: SetUp::TOP_TO_NEAREST,
        is_shown,
        places: "URF",
        look: "Keep the {F} centre in front, and look at the top corner at the front right. If it has \
               {U} facing up, turn only the top, clockwise, until the corner there does not.",
        remedy: Repeat(CORNER_TWIST, times),
        why: "Stop when the corner is back with {U} facing up, and do not forget the last D. The \
              lower layers come right with the last corner.",
    }
}

/// Whether `places` are the places of the top layer that pass `test`.
fn are_only(places: &[usize], test: impl Fn(usize) -> bool) -> bool {
    TOP.into_iter().all(|place| test(place) == places.contains(&place))
}

fn is_corner_home(cubies: &Cubies, place: usize) -> bool {
    usize::from(cubies.corner(place)) == place
}

fn twisted_corners(cubies: &Cubies) -> usize {
    TOP.filter(|&place| cubies.twist(place) != 0).count()
}
