//! The stages as the planner sees them, and its actions as steps.

use alloc::vec::Vec;
use core::mem;

use super::action::{self, SeenFrom};
use super::stages::{STAGES, StageDefinition, StageGoal};
use crate::methods::planner::{self, Action, StageRules};
use crate::methods::solution::{Solution, Stage, Step};
use crate::model::{Cube, Face, Moves, PieceSet};

const BEAM_WIDTH: usize = 16;
/// The width for a stage with no algorithms, whose advances take far longer to find.
const FREE_BEAM_WIDTH: usize = 3;

/// Solves `cube` as it is held, with face turns only. No two neighbouring turns merge.
pub fn solve(mut cube: Cube) -> Solution {
    let stages = STAGES.each_ref().map(LayersStage::new);
    let plan = planner::plan(&stages.each_ref(), cube);
    let stages =
        stages.iter().zip(plan).map(|(stage, actions)| stage.describe(&actions, &mut cube));
    Solution { stages: stages.collect(), cross: Face::D }
}

struct LayersStage {
    definition: &'static StageDefinition,
    /// The pieces that the stage places one by one.
    pieces: PieceSet,
    actions: Vec<Action<Option<SeenFrom>>>,
}

impl LayersStage {
    fn new(definition: &'static StageDefinition) -> Self {
        let pieces =
            if let StageGoal::Solve(pieces) = definition.goal { pieces() } else { PieceSet::NONE };
        Self { definition, pieces, actions: action::all(definition) }
    }

    fn placed(&self, cube: Cube) -> PieceSet {
        PieceSet::solved_in(cube) & self.pieces
    }

    /// Describes `actions`, and applies them to `cube`.
    fn describe(&self, actions: &[&Action<Option<SeenFrom>>], cube: &mut Cube) -> Stage {
        let (mut steps, mut moves) = (Vec::new(), Moves::new());
        let mut before = self.placed(*cube);
        for action in actions {
            *cube = action.apply(*cube);
            moves.extend(&action.moves);
            let placed = self.placed(*cube);
            // In a stage with no algorithms, turns form one step until they have placed a piece.
            if !self.definition.algorithms.is_empty()
                || (placed != before && placed.contains(before))
            {
                let pieces = placed & !before;
                steps.push(Step {
                    why: action::describe(action.note, pieces),
                    sequence: action.note.map(|seen| seen.algorithm.name.into()),
                    moves: mem::take(&mut moves),
                    pieces,
                    ..Step::default()
                });
                before = placed;
            }
        }
        Stage { name: self.definition.name, purpose: self.definition.purpose, steps }
    }
}

impl StageRules for LayersStage {
    type Note = Option<SeenFrom>;

    const AVOIDS_MERGES: bool = true;

    fn beam_width(&self) -> usize {
        if self.definition.algorithms.is_empty() { FREE_BEAM_WIDTH } else { BEAM_WIDTH }
    }

    fn advances_left(&self, cube: Cube) -> usize {
        match self.definition.goal {
            StageGoal::Solve(_) => (self.pieces & !self.placed(cube)).count(),
            StageGoal::Satisfy(is_done) => usize::from(!is_done(&cube.0)),
        }
    }

    fn actions(&self, _: Cube) -> impl Iterator<Item = &Action<Self::Note>> {
        self.actions.iter()
    }

    fn keeps_progress(&self, before: Cube, after: Cube) -> bool {
        self.placed(after).contains(self.placed(before))
    }
}
