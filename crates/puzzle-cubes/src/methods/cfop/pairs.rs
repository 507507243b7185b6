//! The first two layers, a corner and an edge at a time.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::stage::{Algorithm, Case, CfopAction, CfopStage, by_case, plain};
use crate::methods::places::{BOTTOM, MIDDLE, TOP};
use crate::methods::set_up::{join, moves, turns_of_top};
use crate::methods::solution::Step;
use crate::methods::step_writer::{StepText, StepWriter};
use crate::model::{Cube, Face, Piece, PieceSet, Sticker};

/// The faces beside each slot, in the order of their corners and of their edges in `Cubies`.
const SLOTS: [[Face; 2]; 4] =
    [[Face::F, Face::R], [Face::F, Face::L], [Face::B, Face::L], [Face::B, Face::R]];

/// For each slot, the turn that lifts it into the top layer, with no turn of the back.
const LIFTS: [&str; 4] = ["R", "L'", "L", "R'"];

pub(super) fn stage() -> CfopStage {
    CfopStage {
        name: "F2L",
        purpose: "Join each bottom corner to its middle edge, and put the pair into its slot.",
        left: |cube| unsolved_slots(cube).count(),
        cases: |cube| {
            let blocked = unsolved_slots(cube).filter(|&slot| is_blocked(cube, slot));
            let pairs = unsolved_slots(cube).map(|slot| case(cube, slot));
            pairs.chain(blocked.map(Case::Blocked)).collect()
        },
        actions: by_case(insertions().into_iter().chain(extractions())),
        step,
    }
}

fn pieces(slot: usize) -> [Piece; 2] {
    [Piece::corner(BOTTOM.start + slot), Piece::edge(MIDDLE.start + slot)]
}

fn case(cube: Cube, slot: usize) -> Case {
    Case::Pair(slot, pieces(slot).map(|piece| piece.locate(&cube.0)))
}

fn unsolved_slots(cube: Cube) -> impl Iterator<Item = usize> {
    let is_solved = move |slot: usize| {
        let [corner, edge] = [BOTTOM.start + slot, MIDDLE.start + slot];
        [cube.0.corners[corner], cube.0.edges[edge]] == [corner as u8, edge as u8]
    };
    (0..SLOTS.len()).filter(move |&slot| !is_solved(slot))
}

/// Whether `slot` has a piece of another slot.
fn is_blocked(cube: Cube, slot: usize) -> bool {
    let is_foreign = |home: u8, place: usize| !TOP.contains(&home.into()) && home != place as u8;
    let [corner, edge] = [BOTTOM.start + slot, MIDDLE.start + slot];
    is_foreign(cube.0.corner(corner), corner) || is_foreign(cube.0.edge(edge), edge)
}

/// Each algorithm and its mirror image, for a slot that is in front or a quarter turn away.
fn insertions() -> Vec<(Case, CfopAction)> {
    let rotations = ["", "y", "y'"].map(moves);
    let set_ups: Vec<_> = (rotations.iter())
        .flat_map(|rotation| turns_of_top().map(|turn| join([rotation, &turn])))
        .collect();
    let mut all = Vec::new();
    for right in Algorithm::all_in(include_str!("f2l.tsv")) {
        let left = Algorithm { moves: right.moves.mirror(Face::R), ..right };
        for action in set_ups.iter().flat_map(|set_up| [right.after(set_up), left.after(set_up)]) {
            let cube = action.case();
            all.extend(unsolved_slots(cube).next().map(|slot| (case(cube, slot), action)));
        }
    }
    all
}

/// Each way to take what is in a slot out to the top layer, in three moves.
fn extractions() -> Vec<(Case, CfopAction)> {
    let (turns, mut all) = (turns_of_top(), Vec::new());
    for (slot, lift) in LIFTS.map(moves).iter().enumerate() {
        for set_up in &turns {
            let moves = turns[1..].iter().map(|away| join([set_up, lift, away, &lift.inverse()]));
            all.extend(moves.map(|moves| (Case::Blocked(slot), plain(moves))));
        }
    }
    all
}

fn step(extractions: &[&CfopAction], insertion: &CfopAction, writer: &mut StepWriter) -> Step {
    let first = join(extractions.iter().map(|action| &action.moves));
    let moves = join([&first, &insertion.moves]);
    let (before, after) = (writer.cube().regrip(moves.grip()), writer.cube().apply(&moves));
    let is_done = |slot: &usize| unsolved_slots(after).all(|other| other != *slot);
    let slot = unsolved_slots(before).find(is_done).unwrap_or_default();
    let ([corner, edge], [one, other]) = (pieces(slot), SLOTS[slot]);
    let look = format!(
        "Find the {{D}}, {{{one}}} and {{{other}}} corner, which is {}, and the {{{one}}} and \
         {{{other}}} edge, which is {}.",
        whereabouts(before, corner, Face::D),
        whereabouts(before, edge, one),
    );
    let how = match &insertion.note {
        Some(Algorithm { case, moves }) if slot == 0 => {
            format!("the algorithm of {case} ({moves})")
        }
        Some(Algorithm { case, moves }) => format!("the mirrored algorithm of {case} ({moves})"),
        None => format!("{}", insertion.moves),
    };
    let start = if first.is_empty() {
        "With".into()
    } else {
        format!("First bring what is stuck up to the top with {first}. Then, with")
    };
    let text = StepText {
        look: &look,
        why: &format!(
            "{start} the {{F}} centre in front, {how} puts the pair into the {} {} slot.",
            one.name(),
            other.name()
        ),
        sequence: insertion.note.as_ref().map(|algorithm| algorithm.case),
        pieces: PieceSet::only(corner) | PieceSet::only(edge),
    };
    writer.step(moves, text)
}

/// Where `piece` is, in words that hold however the cube is turned about its top.
fn whereabouts(cube: Cube, piece: Piece, colour: Face) -> String {
    let (place, orientation) = piece.locate(&cube.0);
    let mut stickers = piece.stickers(place, orientation);
    match stickers.find(|sticker| sticker.face() == Face::U).map(Sticker::colour) {
        Some(up) if piece.is_edge() || up == colour => format!("on top with {{{up}}} facing up"),
        Some(_) => format!("on top with {{{colour}}} on the side"),
        None if place != piece.home() => "in another slot".into(),
        None if orientation == 0 => "in place".into(),
        None if piece.is_edge() => "flipped in its slot".into(),
        None => "twisted in its slot".into(),
    }
}
