//! The moves of the search, each with how it is written.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_search::Permutation;

use super::encoding::Encoding;
use super::rules::Rules;
use crate::model::{AxisTurn, Layers, Move, Symmetry};
use crate::solvers::goals::Goal;

/// One move of the search. It is several on the cube in an axial metric, or where that is cheaper.
pub(super) struct Step {
    pub(super) moves: Vec<Move>,
    pub(super) cost: u32,
    pub(super) effect: Permutation,
}

/// The steps of `rules`, in the order in which solutions of one cost are listed.
pub(super) fn allowed(rules: &Rules, encoding: &Encoding) -> Vec<Step> {
    let is_axial = rules.metric.is_axial();
    // With a free turn, U must come before D, so that a needless U is first in a solution.
    let rotation = rules.goal.filter(|_| !rules.auf).map_or(Symmetry::IDENTITY, Goal::rotation);
    let back = rotation.inverse();
    let of_faces = AxisTurn::all().filter_map(|both| {
        let moves: Vec<Move> = both.turns().map(|turn| back.turn(turn).into()).collect();
        match moves[..] {
            _ if !moves.iter().all(|step| rules.moves.contains(step)) => None,
            [only] => Some(cheapest_spelling(only, rules)),
            _ => is_axial.then(|| (moves, rules.metric.cost(both).into())),
        }
    });
    let others = rules.moves.iter().filter(|step| step.layers() != Layers::Face);
    let mut steps = Vec::<Step>::new();
    for (moves, cost) in of_faces.chain(others.map(|step| cheapest_spelling(step, rules))) {
        let step = Step { effect: encoding.effect(&moves), moves, cost };
        // Seen from the centres, a wide move is a turn of the opposite face.
        match steps.iter_mut().find(|known| known.effect == step.effect) {
            Some(known) if step.cost < known.cost => *known = step,
            Some(_) => {}
            None => steps.push(step),
        }
    }
    steps
}

/// The cheapest turns of the same layers that do what `step` does, such as `R R` for a dear `R2`.
fn cheapest_spelling(step: Move, rules: &Rules) -> (Vec<Move>, u32) {
    let splits: &[&[usize]] = match step.direction().amount as usize {
        1 => &[&[2, 3], &[3, 3, 3]],
        2 => &[&[1, 1], &[3, 3]],
        _ => &[&[2, 1], &[1, 1, 1]],
    };
    let spell = |quarters: &&[usize]| {
        let part =
            |&quarters: &usize| step.with_quarters(quarters).filter(|it| rules.moves.contains(it));
        quarters.iter().map(part).collect::<Option<Vec<_>>>()
    };
    let priced = |moves: Vec<Move>| {
        let cost = moves.iter().map(|&part| rules.cost(part)).sum();
        (moves, cost)
    };
    let spellings = splits.iter().filter_map(spell).map(priced);
    spellings.fold(priced(vec![step]), |best, other| if other.1 < best.1 { other } else { best })
}
