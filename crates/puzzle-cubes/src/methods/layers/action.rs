//! The turns and algorithms that a stage may use, and the sentences that describe them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::stages::{Algorithm, StageDefinition};
use crate::methods::planner::Action;
use crate::methods::set_up::{moves, turns_of_top};
use crate::model::{Face, Moves, Piece, PieceSet, Symmetry, Turn};

/// The extra cost, in turns, of an algorithm that is not done from the front, where its case is
/// easiest to recognise.
const OTHER_SIDE_COST: usize = 2;

/// An algorithm, and the side that it is done from.
#[derive(Clone, Copy)]
pub(super) struct SeenFrom {
    pub(super) algorithm: &'static Algorithm,
    side: Symmetry,
}

/// Every action that `definition` allows: a single turn, or an algorithm from one side with the turn
/// of the top that sets it up.
pub(super) fn all(definition: &StageDefinition) -> Vec<Action<Option<SeenFrom>>> {
    let is_allowed = |turn: &Turn| definition.algorithms.is_empty() || turn.face == Face::U;
    let single_turns = Turn::ALL.into_iter().filter(is_allowed);
    let mut actions: Vec<_> =
        single_turns.map(|turn| Action::new(Moves::from_iter([turn]), 1, None)).collect();
    for algorithm in definition.algorithms {
        let from_front = moves(algorithm.notation);
        let sides = Symmetry::ud_preserving().filter(|side| side.face(Face::U) == Face::U);
        for side in sides.filter(|side| algorithm.has_mirror || !side.is_reflection()) {
            for mut all in turns_of_top() {
                all.extend(from_front.turns().map(|turn| side.turn(turn)));
                let cost = all.len() + usize::from(side.face(Face::F) != Face::F) * OTHER_SIDE_COST;
                actions.push(Action::new(all, cost, Some(SeenFrom { algorithm, side })));
            }
        }
    }
    actions
}

/// The sentence for a step that ends with `used`, or else with a single turn, and placed these pieces.
pub(super) fn describe(used: Option<SeenFrom>, placed: PieceSet) -> String {
    let names: Vec<_> = placed.iter().map(name).collect();
    let achievement = match (&names[..], used) {
        ([], None) => "Line the top layer up with the centres".into(),
        ([], Some(used)) => used.algorithm.effect.into(),
        ([only], _) => format!("Place the {only}"),
        ([others @ .., last], _) => format!("Place the {} and the {last}", others.join(", the ")),
    };
    let Some(SeenFrom { algorithm, side }) = used else { return achievement + "." };
    let mirrored = if side.is_reflection() { "mirrored " } else { "" };
    let how = format!("{achievement} with the {mirrored}{}", algorithm.name);
    match side.face(Face::F) {
        Face::F => how + ".",
        other => format!("{how}, as seen from the {}.", other.name()),
    }
}

/// Such as `bottom-front-right corner`.
fn name(piece: Piece) -> String {
    let mut faces: Vec<_> = piece.faces().collect();
    faces.sort_by_key(|face| [0, 2, 1][face.axis()]);
    let faces: Vec<_> = faces.into_iter().map(Face::name).collect();
    format!("{} {}", faces.join("-"), if piece.is_edge() { "edge" } else { "corner" })
}
