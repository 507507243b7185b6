//! What a general solver is built for, and the goal that this comes to.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_search::Pattern;

use super::encoding::Encoding;
use super::mask::Mask;
use crate::model::{Costs, Face, Grip, Layers, Metric, Move, MoveSet, Size};
use crate::solvers::common::Constraints;
use crate::solvers::goals::Goal;

/// All that decides a solver's tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The cube. A 2x2x2 has no goal, and only face turns.
    pub size: Size,
    /// How lengths are counted. An axial metric has only face turns, and no costs.
    pub metric: Metric,
    /// The moves that may be made.
    pub moves: MoveSet,
    /// What they cost, if that is not their length.
    pub costs: Option<Costs>,
    /// A turn of the top is free before and after.
    pub auf: bool,
    /// A solution must end with the same face on top, so that its free turn is of the last layer.
    pub keeps_top: bool,
    /// The part of the cube to solve.
    pub goal: Option<Goal>,
    /// The stickers to end with.
    pub mask: Option<Mask>,
}

impl Rules {
    /// The rules for the whole 3x3x3, with `moves` or else those of the metric.
    pub fn new(constraints: &Constraints, moves: Option<MoveSet>) -> Self {
        let is_allowed = |step: &Move| {
            step.layers() == Layers::Slice || !constraints.leaves_out(step.direction().face)
        };
        let mut allowed =
            MoveSet::generated_by(moves.unwrap_or(MoveSet::FACES).iter().filter(is_allowed));
        if moves.is_none() && constraints.metric == Metric::Stm {
            allowed = allowed.with_slices();
        }
        let metric = constraints.metric;
        Self {
            size: Size::Three,
            metric,
            moves: allowed,
            costs: None,
            auf: false,
            keeps_top: false,
            goal: None,
            mask: None,
        }
    }

    /// The cost of `step`: in thousandths with costs, and otherwise its length.
    pub(super) fn cost(&self, step: Move) -> u32 {
        match &self.costs {
            Some(costs) => costs.of(step, self.metric),
            None => self.metric.length(step.turns()) as u32,
        }
    }

    pub(super) fn encoding(&self) -> Encoding {
        // The centres need no following if the same moves are to be had wherever they are.
        let is_same = |grip| {
            let mut pairs = self.moves.iter().map(|step| (step, step.regrip(grip)));
            pairs.all(|(step, image)| {
                self.moves.contains(image) && self.cost(step) == self.cost(image)
            })
        };
        let ignores_grip =
            !self.auf && self.mask.is_none() && self.grips().into_iter().all(is_same);
        match self.size {
            Size::Two => Encoding::corners(),
            _ if ignores_grip || self.moves.has_only_faces() => Encoding::by_centres(),
            _ => Encoding::in_space(),
        }
    }

    /// The grips that the moves can end in.
    fn grips(&self) -> Vec<Grip> {
        let steps: Vec<_> = self.moves.iter().map(Move::grip).collect();
        let (mut grips, mut done) = (vec![Grip::SAME], 0);
        while let Some(&grip) = grips.get(done) {
            for next in steps.iter().map(|&step| grip.then(step)) {
                if !grips.contains(&next) {
                    grips.push(next);
                }
            }
            done += 1;
        }
        grips
    }

    /// The patterns that a solution may end in, after any free last turn.
    pub(super) fn patterns(&self, encoding: &Encoding) -> Vec<Pattern> {
        let layout = encoding.layout();
        let mask = self.mask.as_ref().map(|mask| {
            let can_hold = encoding.is_in_space() || !mask.moves_centres();
            let allows =
                |piece, place, orientation| can_hold && mask.allows(piece, place, orientation);
            encoding.pattern(allows, |grip| mask.allows_grip(grip))
        });
        let unrotated = match (self.goal, &mask) {
            (Some(goal), _) => goal_patterns(goal, encoding),
            (None, Some(mask)) => return vec![mask.clone()],
            (None, None) => vec![encoding.solved()],
        };
        let grips = match self.size {
            Size::Two => Grip::all().collect(),
            _ if !encoding.is_in_space() => vec![Grip::SAME],
            _ => self
                .grips()
                .into_iter()
                .filter(|it| !self.keeps_top || it.face(Face::U) == Face::U)
                .collect(),
        };
        let rotations: Vec<_> = grips.into_iter().map(|grip| encoding.rotation(grip)).collect();
        let held = unrotated
            .iter()
            .flat_map(|it| rotations.iter().map(|rotation| it.then(layout, rotation)));
        held.map(|pattern| mask.iter().fold(pattern, |both, mask| both.and(layout, mask))).collect()
    }
}

fn goal_patterns(goal: Goal, encoding: &Encoding) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for placement in goal.placements() {
        let allows = |piece, place, orientation| placement.allows(piece, place, orientation);
        let pattern = encoding.pattern(allows, |grip| grip == Grip::SAME);
        let variants =
            placement.variants().into_iter().map(|variant| encoding.permutation(&variant));
        patterns.extend(variants.map(|variant| pattern.then(encoding.layout(), &variant)));
    }
    patterns
}
