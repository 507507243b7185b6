//! The things that a beginner can do in one stage, and the words for them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::method::{Lesson, Sequence};
use crate::algebra::{Cubies, Symmetry};
use crate::goals::{Piece, PieceSet};
use crate::{Amount, Face, Turn};

/// A sequence is easiest to recognise from the front, which is worth this many turns.
const OTHER_SIDE_COST: usize = 2;

/// A single turn, or a sequence from one side with the turn of the top that sets it up.
pub(super) struct Play {
    pub(super) turns: Vec<Turn>,
    pub(super) effect: Cubies,
    sequence: Option<(&'static Sequence, Symmetry)>,
}

impl Play {
    /// Every play that `lesson` allows.
    pub(super) fn all(lesson: &Lesson) -> Vec<Self> {
        let is_allowed = |turn: &Turn| lesson.sequences.is_empty() || turn.face == Face::U;
        let single_turns = Turn::ALL.into_iter().filter(is_allowed);
        let mut plays: Vec<_> = single_turns.map(|turn| Self::new([turn].into(), None)).collect();
        for sequence in lesson.sequences {
            let turns: Vec<_> = sequence.turns().collect();
            let sides = Symmetry::upright().filter(|side| side.face(Face::U) == Face::U);
            for side in sides.filter(|side| sequence.has_mirror || !side.is_reflection()) {
                for quarters in 0..4 {
                    let setup = Amount::from_quarters(quarters).map(|by| Turn::new(Face::U, by));
                    let all = setup.into_iter().chain(turns.iter().map(|&turn| side.turn(turn)));
                    plays.push(Self::new(all.collect(), Some((sequence, side))));
                }
            }
        }
        plays
    }

    fn new(turns: Vec<Turn>, sequence: Option<(&'static Sequence, Symmetry)>) -> Self {
        let effect = turns.iter().fold(Cubies::SOLVED, |all, &turn| all.then(Cubies::of(turn)));
        Self { turns, effect, sequence }
    }

    pub(super) fn cost(&self) -> usize {
        let from_other_side = self.sequence.is_some_and(|(_, side)| side.face(Face::F) != Face::F);
        self.turns.len() + usize::from(from_other_side) * OTHER_SIDE_COST
    }

    /// The sentence for a step that ends with this play, and that placed these pieces.
    pub(super) fn describe(&self, placed: PieceSet) -> String {
        let names: Vec<_> = placed.iter().map(name).collect();
        let achievement = match (&names[..], self.sequence) {
            ([], None) => "Line the top layer up with the centres".into(),
            ([], Some((sequence, _))) => sequence.effect.into(),
            ([only], _) => format!("Place the {only}"),
            ([others @ .., last], _) => {
                format!("Place the {} and the {last}", others.join(", the "))
            }
        };
        let Some((sequence, side)) = self.sequence else { return achievement + "." };
        let mirrored = if side.is_reflection() { "mirrored " } else { "" };
        let how = format!("{achievement} with the {mirrored}{}", sequence.name);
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
