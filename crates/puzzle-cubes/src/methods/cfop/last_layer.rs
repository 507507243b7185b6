//! The last layer: one algorithm orients it, and one permutes it.

use alloc::format;
use core::array;

use super::stage::{Algorithm, Case, CfopAction, CfopStage, by_case, plain};
use crate::methods::places::{TOP, UB, UF};
use crate::methods::set_up::turns_of_top;
use crate::methods::solution::Step;
use crate::methods::step_writer::{StepText, StepWriter};
use crate::model::{Cube, Face, PieceSet};

pub(super) fn oll() -> CfopStage {
    CfopStage {
        name: "OLL",
        purpose: "Orient the last layer with one algorithm, so that the top face has one colour.",
        left: |cube| usize::from(orientation(cube) != orientation(Cube::SOLVED)),
        cases: |cube| [orientation(cube)].into(),
        actions: by_case(from_each_side(include_str!("oll.tsv"), orientation)),
        step: oll_step,
    }
}

pub(super) fn pll() -> CfopStage {
    let solved = permutation(Cube::SOLVED);
    let last_turns = turns_of_top().into_iter().skip(1).map(|turn| (solved, plain(turn)));
    CfopStage {
        name: "PLL",
        purpose: "Permute the last layer with one algorithm, which solves the cube.",
        left: |cube| {
            usize::from(!cube.is_solved())
                + usize::from(permutation(cube) != permutation(Cube::SOLVED))
        },
        cases: |cube| [permutation(cube)].into(),
        actions: by_case(from_each_side(include_str!("pll.tsv"), permutation).chain(last_turns)),
        step: pll_step,
    }
}

fn orientation(cube: Cube) -> Case {
    Case::Top([array::from_fn(|at| cube.0.flip(at)), array::from_fn(|at| cube.0.twist(at))])
}

/// The pieces are counted from the first corner, so the turn of the top at the end does not matter.
fn permutation(cube: Cube) -> Case {
    let relative = |piece: u8| (piece + 4 - cube.0.corner(0)) % 4;
    let pieces = [array::from_fn(|at| cube.0.edge(at)), array::from_fn(|at| cube.0.corner(at))];
    Case::Top(pieces.map(|pieces| pieces.map(relative)))
}

/// Each algorithm of `sheet` after each turn of the top.
fn from_each_side(
    sheet: &'static str,
    case_of: fn(Cube) -> Case,
) -> impl Iterator<Item = (Case, CfopAction)> {
    let turns = turns_of_top();
    let actions =
        Algorithm::all_in(sheet).flat_map(move |it| turns.each_ref().map(|turn| it.after(turn)));
    actions.map(move |action| (case_of(action.case()), action))
}

fn oll_step(_: &[&CfopAction], action: &CfopAction, writer: &mut StepWriter) -> Step {
    let cubies = writer.cube().0;
    let shape = match TOP.filter(|&place| cubies.flip(place) == 0).count() {
        0 => "a dot",
        4 => "a cross",
        _ if cubies.flip(UF) == cubies.flip(UB) => "a line",
        _ => "an L shape",
    };
    let corners = ["no corner has", "one corner has", "two corners have", "", "every corner has"]
        [TOP.filter(|&place| cubies.twist(place) == 0).count()];
    let sight = format!("The {{U}} edges on top make {shape}, and {corners} {{U}} facing up.");
    algorithm_step(action, &sight, "", "makes the whole top {U}", writer)
}

fn pll_step(_: &[&CfopAction], action: &CfopAction, writer: &mut StepWriter) -> Step {
    let cubies = writer.cube().0;
    let are_in_order = |&at: &usize| (cubies.corner(at) + 1) % 4 == cubies.corner((at + 1) % 4);
    let sight = match TOP.filter(are_in_order).count() {
        0 => "On no side of the top layer do the two corners match.",
        4 => "On every side of the top layer the two corners match.",
        _ => "On one side of the top layer the two corners match.",
    };
    algorithm_step(action, sight, " perm", "puts the top pieces in order", writer)
}

/// The step for a case that looks like `sight`, whose name is that in its sheet and then `suffix`.
fn algorithm_step(
    action: &CfopAction,
    sight: &str,
    suffix: &str,
    effect: &str,
    writer: &mut StepWriter,
) -> Step {
    let pieces = PieceSet::layer(Face::U);
    let Some(Algorithm { case, moves }) = &action.note else {
        let look = "Each side of the top layer has one colour.";
        let why = "Turn the top until it matches the centres. That solves the cube.";
        return writer.step(action.moves.clone(), StepText { look, why, sequence: None, pieces });
    };
    let name = format!("{case}{suffix}");
    let start =
        if action.moves.len() > moves.len() { "After a turn of the top, its" } else { "Its" };
    let text = StepText {
        look: &format!("{sight} The case is {name}."),
        why: &format!("{start} algorithm ({moves}) {effect}."),
        sequence: Some(&name),
        pieces,
    };
    writer.step(action.moves.clone(), text)
}
