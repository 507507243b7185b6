//! The moves that bring a case to the front, and what moves cost a person.

use crate::model::{Face, Grip, Layers, Move, Moves, Turn};

/// The cost of a face turn. A rotation costs half of that.
const TURN_COST: usize = 2;

/// Reads a sequence that is written in this crate.
pub(super) fn moves(notation: &str) -> Moves {
    notation.parse().expect("the sequences are well formed")
}

/// No move, and then each turn of the top.
pub(super) fn turns_of_top() -> [Moves; 4] {
    ["", "U", "U2", "U'"].map(moves)
}

/// No move, and then each rotation that keeps the top on top.
pub(super) fn turns_of_cube() -> [Moves; 4] {
    ["", "y", "y'", "y2"].map(moves)
}

/// The fewest rotations that make `grip`. They keep the top, or else the front, if they can.
pub fn rotations(grip: Grip) -> Moves {
    let about = |face| Turn::ALL.into_iter().filter(move |turn| turn.face == face);
    let singles = || {
        let turns = [Face::U, Face::F, Face::R].into_iter().flat_map(about);
        [None].into_iter().chain(turns.map(|turn| Some(Move::new(Layers::Whole, turn))))
    };
    let pairs = singles().flat_map(|last| singles().map(move |first| [first, last]));
    let mut spellings = pairs.map(|pair| pair.into_iter().flatten().collect::<Moves>());
    spellings.find(|moves| moves.grip() == grip).unwrap_or_default()
}

/// `parts`, one after another. Nothing merges, so each keeps its spelling.
pub(super) fn join<'a>(parts: impl IntoIterator<Item = &'a Moves>) -> Moves {
    parts.into_iter().flatten().collect()
}

/// The cost of `moves` to the planner.
pub(super) fn cost(moves: &Moves) -> usize {
    let is_rotation = |step: &&Move| step.layers() == Layers::Whole;
    TURN_COST * moves.iter().flat_map(|step| step.turns()).count()
        + moves.iter().filter(is_rotation).count()
}
