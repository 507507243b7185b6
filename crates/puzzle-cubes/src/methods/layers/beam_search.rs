//! Chooses the actions, by a beam search through the stages.
//!
//! An *advance* is the fewest actions that place one more piece, or that finish a stage of the last
//! layer. The beam keeps several partial solutions, since a longer advance may leave an easier
//! cube.

use alloc::vec::Vec;

use super::action::StageAction;
use super::solution::{Solution, Stage, Step};
use super::stages::{STAGES, StageDefinition, StageGoal};
use crate::model::{Cube, Cubies, Face, PieceSet};

/// How many partial solutions are kept for each number of advances left.
const BEAM_WIDTH: usize = 16;
/// The same for a stage with no algorithms, whose advances take far longer to find.
const FREE_BEAM_WIDTH: usize = 3;

/// Solves `cube` as it is held, with face turns only. No two neighbouring turns merge.
pub fn solve(cube: Cube) -> Solution {
    let mut cubies = cube.0;
    let searches: Vec<_> = STAGES.iter().enumerate().map(StageSearch::new).collect();
    let start =
        PartialSolution { state: BeamState { cubies, barred: [None; 2] }, actions: Vec::new() };
    let mut beam = Vec::from([start]);
    for search in &searches {
        beam = search.finish(beam);
    }
    let stages = searches.iter().map(|search| search.describe_stage(&beam[0].actions, &mut cubies));
    Solution { stages: stages.collect() }
}

/// All that decides how a partial solution can go on.
#[derive(Clone, Copy, PartialEq)]
struct BeamState {
    cubies: Cubies,
    /// The faces that may not come next, since they would merge with the last turns.
    barred: [Option<Face>; 2],
}

impl BeamState {
    fn allows(&self, action: &StageAction) -> bool {
        !self.barred.contains(&Some(action.turns[0].face))
    }

    fn after(&self, action: &StageAction) -> Self {
        let mut faces = action.turns.iter().rev().map(|turn| turn.face).chain(self.barred[0]);
        let last = faces.next();
        let across = faces.next().filter(|&face| Some(face.opposite()) == last);
        Self { cubies: self.cubies.then(&action.effect), barred: [last, across] }
    }
}

/// The start of a solution.
#[derive(Clone)]
struct PartialSolution<'a> {
    state: BeamState,
    /// Each action, with the number of its stage.
    actions: Vec<(usize, &'a StageAction)>,
}

impl PartialSolution<'_> {
    fn cost(&self) -> usize {
        self.actions.iter().map(|(_, action)| action.cost()).sum()
    }
}

/// Searches one stage.
struct StageSearch {
    stage: usize,
    definition: &'static StageDefinition,
    /// The pieces that the stage places one by one.
    pieces: PieceSet,
    actions: Vec<StageAction>,
}

impl StageSearch {
    fn new((stage, definition): (usize, &'static StageDefinition)) -> Self {
        let pieces =
            if let StageGoal::Solve(pieces) = definition.goal { pieces() } else { PieceSet::NONE };
        Self { stage, definition, pieces, actions: StageAction::all(definition) }
    }

    fn placed(&self, cubies: &Cubies) -> PieceSet {
        PieceSet::solved_in(Cube(*cubies)) & self.pieces
    }

    /// How many advances the stage may still need.
    fn advances_left(&self, cubies: &Cubies) -> usize {
        match self.definition.goal {
            StageGoal::Solve(_) => (self.pieces & !self.placed(cubies)).count(),
            StageGoal::Satisfy(is_done) => usize::from(!is_done(cubies)),
        }
    }

    /// Extends `beam` to the end of the stage, and gives the cheapest first.
    fn finish<'a>(&'a self, mut beam: Vec<PartialSolution<'a>>) -> Vec<PartialSolution<'a>> {
        let width =
            if self.definition.algorithms.is_empty() { FREE_BEAM_WIDTH } else { BEAM_WIDTH };
        let advances_left = |partial: &PartialSolution| self.advances_left(&partial.state.cubies);
        while let Some(most @ 1..) = beam.iter().map(advances_left).max() {
            let behind = beam.extract_if(.., |partial| advances_left(partial) == most).collect();
            for mut partial in cheapest(behind, width) {
                let (placed, size) = (self.placed(&partial.state.cubies), beam.len());
                let has_advanced = |cubies: &Cubies| {
                    self.advances_left(cubies) < most && self.placed(cubies).contains(placed)
                };
                let mut depth = 0;
                while beam.len() == size {
                    depth += 1;
                    self.extend(&mut partial, depth, &has_advanced, &mut beam);
                }
            }
        }
        cheapest(beam, BEAM_WIDTH)
    }

    /// Adds to `beam` each way to make an advance in `depth` actions.
    fn extend<'a>(
        &'a self,
        partial: &mut PartialSolution<'a>,
        depth: usize,
        has_advanced: &impl Fn(&Cubies) -> bool,
        beam: &mut Vec<PartialSolution<'a>>,
    ) {
        let before = partial.state;
        for action in self.actions.iter().filter(|action| before.allows(action)) {
            partial.state = before.after(action);
            partial.actions.push((self.stage, action));
            if depth > 1 {
                self.extend(partial, depth - 1, has_advanced, beam);
            } else if has_advanced(&partial.state.cubies) {
                beam.push(partial.clone());
            }
            partial.actions.pop();
        }
        partial.state = before;
    }

    /// Describes this stage's part of `actions`, and applies it to `cubies`.
    fn describe_stage(&self, actions: &[(usize, &StageAction)], cubies: &mut Cubies) -> Stage {
        let mut steps = Vec::new();
        let mut turns = Vec::new();
        let mut before = self.placed(cubies);
        for (_, action) in actions.iter().filter(|(stage, _)| *stage == self.stage) {
            *cubies = cubies.then(&action.effect);
            turns.extend(&action.turns);
            let placed = self.placed(cubies);
            // In a stage with no algorithms, turns form one step until they have placed a piece.
            if !self.definition.algorithms.is_empty()
                || (placed != before && placed.contains(before))
            {
                let purpose = action.describe(placed & !before);
                steps.push(Step { purpose, turns: core::mem::take(&mut turns) });
                before = placed;
            }
        }
        Stage { name: self.definition.name, purpose: self.definition.purpose, steps }
    }
}

/// The `width` cheapest partial solutions with different states.
fn cheapest(mut partials: Vec<PartialSolution>, width: usize) -> Vec<PartialSolution> {
    partials.sort_by_cached_key(PartialSolution::cost);
    let mut kept: Vec<PartialSolution> = Vec::new();
    for partial in partials {
        if kept.len() < width && kept.iter().all(|other| other.state != partial.state) {
            kept.push(partial);
        }
    }
    kept
}
