//! Chooses the actions of any method, by a beam search through its stages.
//!
//! An *advance* is the fewest actions that place one more piece, or that finish a stage of the last
//! layer. The beam keeps several partial solutions, since a longer advance may leave an easier
//! cube.

use alloc::vec::Vec;

use crate::model::{Cube, Face, Grip, Moves};

/// At least this many partial solutions go on from one stage to the next.
const MIN_WIDTH_BETWEEN_STAGES: usize = 16;

/// What the planner needs to know of a stage. Cubes are as they are held at that moment.
pub(super) trait StageRules {
    /// What the method needs to put an action into words.
    type Note;

    /// Whether an action may not start with a turn that would merge with the last ones.
    const AVOIDS_MERGES: bool = false;

    /// How many partial solutions are kept for each number of advances left.
    fn beam_width(&self) -> usize;

    /// How many advances the stage may still need. It is done at 0.
    fn advances_left(&self, cube: Cube) -> usize;

    /// The actions that may be made on `cube`. Some sequence of them must be an advance.
    fn actions(&self, cube: Cube) -> impl Iterator<Item = &Action<Self::Note>>;

    /// Whether `after` has all that the stage had achieved in `before`. A stage whose actions can
    /// undo that must say.
    fn keeps_progress(&self, _before: Cube, _after: Cube) -> bool {
        true
    }
}

/// Moves that are made as one, with their effect worked out.
pub(super) struct Action<Note> {
    pub(super) moves: Moves,
    pub(super) note: Note,
    pub(super) cost: usize,
    effect: Cube,
    grip: Grip,
}

impl<Note> Action<Note> {
    pub(super) fn new(moves: Moves, cost: usize, note: Note) -> Self {
        Self { effect: Cube::SOLVED.apply(moves.turns()), grip: moves.grip(), moves, note, cost }
    }

    /// `cube` after this action, as it is then held.
    pub(super) fn apply(&self, cube: Cube) -> Cube {
        cube.then(self.effect).regrip(self.grip)
    }

    /// The cube that this action solves.
    pub(super) fn case(&self) -> Cube {
        self.effect.inverse()
    }

    fn faces(&self) -> impl DoubleEndedIterator<Item = Face> {
        self.moves.iter().map(|step| step.direction().face)
    }
}

/// For each of `stages`, the actions that take `cube` through it.
pub(super) fn plan<'a, Rules: StageRules>(
    stages: &[&'a Rules],
    cube: Cube,
) -> Vec<Vec<&'a Action<Rules::Note>>> {
    let state = BeamState { cube, barred: [None; 2] };
    let mut beam = Vec::from([PartialSolution { state, actions: Vec::new() }]);
    for (stage, &rules) in stages.iter().enumerate() {
        beam = StageSearch { stage, rules }.finish(beam);
    }
    let of_stage = |stage| beam[0].actions.iter().filter(move |(own, _)| *own == stage);
    (0..stages.len()).map(|stage| of_stage(stage).map(|&(_, action)| action).collect()).collect()
}

/// All that decides how a partial solution can go on.
#[derive(Clone, Copy, PartialEq)]
struct BeamState {
    cube: Cube,
    /// The faces that may not come next, since they would merge with the last turns.
    barred: [Option<Face>; 2],
}

impl BeamState {
    /// The state after `action`, if it may come next.
    fn after<Rules: StageRules>(&self, action: &Action<Rules::Note>) -> Option<Self> {
        let mut barred = [None; 2];
        if Rules::AVOIDS_MERGES {
            if action.faces().next().is_some_and(|first| self.barred.contains(&Some(first))) {
                return None;
            }
            let mut faces = action.faces().rev().chain(self.barred[0]);
            let last = faces.next();
            barred = [last, faces.next().filter(|&face| Some(face.opposite()) == last)];
        }
        Some(Self { cube: action.apply(self.cube), barred })
    }
}

/// The start of a solution.
struct PartialSolution<'a, Note> {
    state: BeamState,
    /// Each action, with the number of its stage.
    actions: Vec<(usize, &'a Action<Note>)>,
}

type Beam<'a, Note> = Vec<PartialSolution<'a, Note>>;

/// Searches one stage.
struct StageSearch<'a, Rules> {
    stage: usize,
    rules: &'a Rules,
}

impl<'a, Rules: StageRules> StageSearch<'a, Rules> {
    /// Extends `beam` to the end of the stage, and gives the cheapest first.
    fn finish(&self, mut beam: Beam<'a, Rules::Note>) -> Beam<'a, Rules::Note> {
        let (rules, width) = (self.rules, self.rules.beam_width());
        let advances_left = |partial: &PartialSolution<_>| rules.advances_left(partial.state.cube);
        while let Some(most @ 1..) = beam.iter().map(advances_left).max() {
            let behind = beam.extract_if(.., |partial| advances_left(partial) == most).collect();
            for mut partial in cheapest(behind, width) {
                let (before, size) = (partial.state.cube, beam.len());
                let has_advanced =
                    |cube| rules.advances_left(cube) < most && rules.keeps_progress(before, cube);
                let mut depth = 0;
                while beam.len() == size {
                    depth += 1;
                    self.extend(&mut partial, depth, &has_advanced, &mut beam);
                }
            }
        }
        cheapest(beam, width.max(MIN_WIDTH_BETWEEN_STAGES))
    }

    /// Adds to `beam` each way to make an advance in `depth` actions.
    fn extend(
        &self,
        partial: &mut PartialSolution<'a, Rules::Note>,
        depth: usize,
        has_advanced: &impl Fn(Cube) -> bool,
        beam: &mut Beam<'a, Rules::Note>,
    ) {
        let before = partial.state;
        for action in self.rules.actions(before.cube) {
            let Some(state) = before.after::<Rules>(action) else { continue };
            partial.state = state;
            partial.actions.push((self.stage, action));
            if depth > 1 {
                self.extend(partial, depth - 1, has_advanced, beam);
            } else if has_advanced(state.cube) {
                beam.push(PartialSolution { state, actions: partial.actions.clone() });
            }
            partial.actions.pop();
        }
        partial.state = before;
    }
}

/// The `width` cheapest partial solutions with different states.
fn cheapest<Note>(mut partials: Beam<Note>, width: usize) -> Beam<Note> {
    let cost = |partial: &PartialSolution<Note>| -> usize {
        partial.actions.iter().map(|(_, action)| action.cost).sum()
    };
    partials.sort_by_cached_key(cost);
    let mut kept: Beam<Note> = Vec::new();
    for partial in partials {
        if kept.len() < width && kept.iter().all(|other| other.state != partial.state) {
            kept.push(partial);
        }
    }
    kept
}
