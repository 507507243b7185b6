//! A stage of CFOP: a table from each case to the actions for it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::methods::planner::{Action, StageRules};
use crate::methods::set_up::{cost, join, moves};
use crate::methods::solution::{Stage, Step};
use crate::methods::step_writer::StepWriter;
use crate::model::{Cube, Moves};

/// Wide enough that some way through the pairs usually leaves a short last layer.
const BEAM_WIDTH: usize = 48;

/// All that a stage needs to see of a cube to choose an action.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Case {
    /// The stage was made for one cube.
    Any,
    /// The place and the orientation of the corner, and of the edge, of this slot.
    Pair(usize, [(u8, u8); 2]),
    /// This slot has a piece of another.
    Blocked(usize),
    /// A number for each edge, and each corner, of the top layer.
    Top([[u8; 4]; 2]),
}

/// A line of a `.tsv` file has the name of a case, and its algorithms.
#[derive(Clone)]
pub(super) struct Algorithm {
    pub(super) case: &'static str,
    pub(super) moves: Moves,
}

impl Algorithm {
    pub(super) fn all_in(sheet: &'static str) -> impl Iterator<Item = Self> {
        let rows = sheet.lines().filter_map(|line| line.split_once('\t'));
        rows.flat_map(|(case, all)| all.split('\t').map(move |it| Self { case, moves: moves(it) }))
    }

    /// This algorithm, after the moves that set it up.
    pub(super) fn after(&self, set_up: &Moves) -> CfopAction {
        let moves = join([set_up, &self.moves]);
        let cost = cost(&moves);
        Action::new(moves, cost, Some(self.clone()))
    }
}

/// Moves, and the algorithm among them if there is one.
pub(super) type CfopAction = Action<Option<Algorithm>>;

/// Moves that are not learnt by heart.
pub(super) fn plain(moves: Moves) -> CfopAction {
    let cost = cost(&moves);
    Action::new(moves, cost, None)
}

pub(super) struct CfopStage {
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    pub(super) left: fn(Cube) -> usize,
    /// The cases that a cube shows.
    pub(super) cases: fn(Cube) -> Vec<Case>,
    pub(super) actions: BTreeMap<Case, Vec<CfopAction>>,
    /// The step of one advance, which is some actions and then one more.
    pub(super) step: fn(&[&CfopAction], &CfopAction, &mut StepWriter) -> Step,
}

/// Sorts actions by their cases.
pub(super) fn by_case(
    actions: impl IntoIterator<Item = (Case, CfopAction)>,
) -> BTreeMap<Case, Vec<CfopAction>> {
    let mut table = BTreeMap::<_, Vec<_>>::new();
    for (case, action) in actions {
        table.entry(case).or_default().push(action);
    }
    table
}

impl CfopStage {
    pub(super) fn describe(&self, actions: &[&CfopAction], writer: &mut StepWriter) -> Stage {
        let (mut steps, mut cube, mut start) = (Vec::new(), writer.cube(), 0);
        for (index, action) in actions.iter().enumerate() {
            cube = action.apply(cube);
            if (self.left)(cube) < (self.left)(writer.cube()) {
                steps.push((self.step)(&actions[start..index], action, writer));
                start = index + 1;
            }
        }
        Stage { name: self.name, purpose: self.purpose, steps }
    }
}

impl StageRules for CfopStage {
    type Note = Option<Algorithm>;

    fn beam_width(&self) -> usize {
        BEAM_WIDTH
    }

    fn advances_left(&self, cube: Cube) -> usize {
        (self.left)(cube)
    }

    fn actions(&self, cube: Cube) -> impl Iterator<Item = &CfopAction> {
        (self.cases)(cube).into_iter().filter_map(|case| self.actions.get(&case)).flatten()
    }
}
