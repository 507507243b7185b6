//! The cross, one edge at a time. The place that is being filled is at the bottom front.

use super::case::Remedy::{Plain, Repeat};
use super::case::{Case, SetUp, StageDefinition, has_edge, has_stuck_edge, unsolved_edges};
use super::sequences::TRIGGER;
use crate::methods::places::{BOTTOM, DB, DF, DL, DR, FL, FR, UF, UR};
use crate::model::{Amount, Cubies, Face, Turn};

pub(super) static CROSS: StageDefinition = StageDefinition {
    name: "cross",
    purpose: "Make a cross on the bottom, with each of its edges matching the centre beside it.",
    left: |cubies| unsolved_edges(cubies, BOTTOM),
    cases: &[
        &[
            by_bottom("DL", "D", |it| is_best_turn_of_bottom(it, DL, Amount::Clockwise)),
            by_bottom("DB", "D2", |it| is_best_turn_of_bottom(it, DB, Amount::Half)),
            by_bottom("DR", "D'", |it| is_best_turn_of_bottom(it, DR, Amount::Counterclockwise)),
        ],
        &[
            from_middle("FR", "F", |it| has_edge(it, FR, DF, 1)),
            from_middle("FL", "F'", |it| has_edge(it, FL, DF, 1)),
            Case {
                set_up: SetUp::CUBE_AND_TOP,
                is_shown: |it| has_edge(it, UF, DF, 0),
                places: "UF",
                look: "Find the {D} and {F} edge in the top layer, with {D} facing up. Hold the {F} \
                       centre in front, and turn the top until the edge is above it.",
                remedy: Plain("F2"),
                why: "Half a turn of the front takes it down to the cross, with {D} underneath.",
            },
            Case {
                set_up: SetUp::CUBE_AND_TOP,
                is_shown: |it| has_edge(it, UR, DF, 1),
                places: "UR",
                look: "Find the {D} and {F} edge in the top layer, with {F} facing up. Hold the {F} \
                       centre in front, and turn the top until the edge is on the right.",
                remedy: Plain("R' F R"),
                why: "Turn the right face to bring it beside the {F} centre, and the front to take \
                      it down to the cross. Then put the right face back.",
            },
        ],
        &[
            Case {
                set_up: SetUp::CUBE,
                is_shown: |it| has_stuck_edge(it, DF, BOTTOM),
                places: "DF",
                look: "An edge with {D} on it is in the bottom layer, but in the wrong place or the \
                       wrong way round. Hold it at the bottom front, under the {F} centre.",
                remedy: Plain("F2"),
                why: "Half a turn of the front lifts it to the top layer, from where it can go in.",
            },
            Case {
                set_up: SetUp::CUBE,
                is_shown: |it| has_stuck_edge(it, FR, BOTTOM),
                places: "FR",
                look: "An edge with {D} on it is in the middle layer, and no single turn puts it in \
                       place. Hold it at the front right, with the {F} centre in front.",
                remedy: Repeat(TRIGGER, 1),
                why: "That lifts it to the top layer, and keeps the cross so far.",
            },
        ],
    ],
};

const fn by_bottom(
    places: &'static str,
    turn: &'static str,
    is_shown: fn(&Cubies) -> bool,
) -> Case {
    Case {
        set_up: SetUp::CUBE,
        is_shown,
        places,
        look: "Find the {D} and {F} edge in the bottom layer. It has {D} underneath already, but is \
               below the wrong centre. Hold the {F} centre in front.",
        remedy: Plain(turn),
        why: "Turn the bottom until the edge is below the {F} centre.",
    }
}

const fn from_middle(
    places: &'static str,
    turn: &'static str,
    is_shown: fn(&Cubies) -> bool,
) -> Case {
    Case {
        set_up: SetUp::CUBE,
        is_shown,
        places,
        look: "Find the {D} and {F} edge in the middle layer. Its {F} sticker is next to the {F} \
               centre. Hold that centre in front.",
        remedy: Plain(turn),
        why: "One turn of the front takes it down to the cross, with {D} underneath.",
    }
}

/// Whether no edge is placed yet, and turning the bottom by `amount` places the front one, from
/// `place`, and as many as any turn does.
fn is_best_turn_of_bottom(cubies: &Cubies, place: usize, amount: Amount) -> bool {
    let left_after =
        |amount| unsolved_edges(&cubies.then(Cubies::of(Turn::new(Face::D, amount))), BOTTOM);
    has_edge(cubies, place, DF, 0)
        && unsolved_edges(cubies, BOTTOM) == BOTTOM.len()
        && Amount::ALL.into_iter().all(|other| left_after(amount) <= left_after(other))
}
