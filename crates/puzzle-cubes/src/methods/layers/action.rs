//! The turns and algorithms that a stage may use, and the sentences that describe them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::stages::{Algorithm, StageDefinition};
use crate::model::{Amount, Cubies, Face, Piece, PieceSet, Symmetry, Turn};

/// The extra cost, in turns, of an algorithm that is not done from the front, where its case is
/// easiest to recognise.
const OTHER_SIDE_COST: usize = 2;

/// A single turn, or an algorithm from one side with the turn of the top that sets it up.
pub(super) struct StageAction {
    pub(super) turns: Vec<Turn>,
    pub(super) effect: Cubies,
    algorithm: Option<(&'static Algorithm, Symmetry)>,
}

impl StageAction {
    /// Every action that `definition` allows.
    pub(super) fn all(definition: &StageDefinition) -> Vec<Self> {
        let is_allowed = |turn: &Turn| definition.algorithms.is_empty() || turn.face == Face::U;
        let single_turns = Turn::ALL.into_iter().filter(is_allowed);
        let mut actions: Vec<_> = single_turns.map(|turn| Self::new([turn].into(), None)).collect();
        for algorithm in definition.algorithms {
            let turns: Vec<_> = algorithm.turns().collect();
            let sides = Symmetry::ud_preserving().filter(|side| side.face(Face::U) == Face::U);
            for side in sides.filter(|side| algorithm.has_mirror || !side.is_reflection()) {
                for quarters in 0..4 {
                    let setup = Amount::from_quarters(quarters).map(|by| Turn::new(Face::U, by));
                    let all = setup.into_iter().chain(turns.iter().map(|&turn| side.turn(turn)));
                    actions.push(Self::new(all.collect(), Some((algorithm, side))));
                }
            }
        }
        actions
    }

    fn new(turns: Vec<Turn>, algorithm: Option<(&'static Algorithm, Symmetry)>) -> Self {
        let effect = turns.iter().fold(Cubies::SOLVED, |all, &turn| all.then(Cubies::of(turn)));
        Self { turns, effect, algorithm }
    }

    pub(super) fn cost(&self) -> usize {
        let from_other_side = self.algorithm.is_some_and(|(_, side)| side.face(Face::F) != Face::F);
        self.turns.len() + usize::from(from_other_side) * OTHER_SIDE_COST
    }

    /// The sentence for a step that ends with this action, and that placed these pieces.
    pub(super) fn describe(&self, placed: PieceSet) -> String {
        let names: Vec<_> = placed.iter().map(name).collect();
        let achievement = match (&names[..], self.algorithm) {
            ([], None) => "Line the top layer up with the centres".into(),
            ([], Some((algorithm, _))) => algorithm.effect.into(),
            ([only], _) => format!("Place the {only}"),
            ([others @ .., last], _) => {
                format!("Place the {} and the {last}", others.join(", the "))
            }
        };
        let Some((algorithm, side)) = self.algorithm else { return achievement + "." };
        let mirrored = if side.is_reflection() { "mirrored " } else { "" };
        let how = format!("{achievement} with the {mirrored}{}", algorithm.name);
        match side.face(Face::F) {
            Face::F => how + ".",
            other => format!("{how}, as seen from the {}.", other.name()),
        }
    }
}

/// Such as `bottom-front-right corner`.
fn name(piece: Piece) -> String {
    let mut faces: Vec<_> = piece.faces().collect();
    faces.sort_by_key(|face| [0, 2, 1][face.axis()]);
    let faces: Vec<_> = faces.into_iter().map(Face::name).collect();
    format!("{} {}", faces.join("-"), if piece.is_edge() { "edge" } else { "corner" })
}
