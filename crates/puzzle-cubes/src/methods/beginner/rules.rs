//! The stages as the planner sees them, and its actions as steps.

use alloc::vec::Vec;
use core::iter;

use super::case::{Case, StageDefinition};
use super::cross::CROSS;
use super::last_layer::{TOP_CORNER_PLACES, TOP_CORNER_TWISTS, TOP_CROSS, TOP_EDGE_PLACES};
use super::sequences::CORNER_TWIST;
use super::two_layers::{CORNERS, MIDDLE_EDGES};
use crate::methods::planner::{self, Action, StageRules};
use crate::methods::set_up::{cost, join, moves, turns_of_cube, turns_of_top};
use crate::methods::solution::{Stage, Step};
use crate::methods::step_writer::{StepText, StepWriter};
use crate::model::{Amount, Cube, Face, Moves, PieceSet, Turn};

const BEAM_WIDTH: usize = 16;

static STAGES: [&StageDefinition; 7] = [
    &CROSS,
    &CORNERS,
    &MIDDLE_EDGES,
    &TOP_CROSS,
    &TOP_EDGE_PLACES,
    &TOP_CORNER_PLACES,
    &TOP_CORNER_TWISTS,
];

/// The beginner's method, with the actions of its stages worked out.
pub(in crate::methods) struct Beginner([BeginnerStage; 7]);

impl Beginner {
    pub(in crate::methods) fn new() -> Self {
        Self(STAGES.map(BeginnerStage::new))
    }

    /// Solves the cube of `writer`, from the bottom up.
    pub(in crate::methods) fn stages(&self, writer: &mut StepWriter) -> Vec<Stage> {
        let first = if is_between_twists(writer.cube()) { STAGES.len() - 1 } else { 0 };
        let plan = planner::plan(&self.0.each_ref()[first..], writer.cube());
        let stage = |(definition, actions): (&&StageDefinition, Vec<_>)| Stage {
            name: definition.name,
            purpose: definition.purpose,
            steps: actions.into_iter().map(|action| step(action, writer)).collect(),
        };
        STAGES.iter().zip(iter::repeat_n(Vec::new(), first).chain(plan)).map(stage).collect()
    }
}

/// Whether the cube, as it is held, is between two corners of the last stage. There the lower layers
/// look as if all were lost.
pub(in crate::methods) fn is_between_twists(cube: Cube) -> bool {
    let twist = Cube::SOLVED.apply(moves(CORNER_TWIST.notation));
    let twisted = iter::successors(Some(cube), |cube| Some(cube.then(twist).then(twist)));
    let quarter = Turn::new(Face::U, Amount::Clockwise);
    let turned =
        |cube| iter::successors(Some(cube), |cube: &Cube| Some(cube.turn(quarter))).take(4);
    let (_, earlier) = STAGES.split_last().expect("there are stages");
    twisted
        .skip(1)
        .take(2)
        .flat_map(turned)
        .any(|cube| earlier.iter().all(|it| (it.left)(&cube.0) == 0))
}

/// A case, and the moves that bring it to the front.
struct SetUpCase {
    case: &'static Case,
    set_up: Moves,
}

/// The cases of one group that one set-up may bring to the front.
struct View {
    set_up: Action<()>,
    actions: Vec<Action<SetUpCase>>,
}

struct BeginnerStage {
    definition: &'static StageDefinition,
    groups: Vec<Vec<View>>,
}

impl BeginnerStage {
    fn new(definition: &'static StageDefinition) -> Self {
        Self { definition, groups: definition.cases.iter().map(|cases| views(cases)).collect() }
    }
}

fn views(cases: &'static [Case]) -> Vec<View> {
    let view = |of_cube: &Moves, of_top: &Moves| {
        let set_up = join([of_cube, of_top]);
        let is_allowed = |case: &&Case| {
            (case.set_up.turns_cube || of_cube.is_empty())
                && (case.set_up.turns_top || of_top.is_empty())
        };
        let action = |case: &'static Case| {
            let moves = join([&set_up, &case.moves()]);
            let cost = cost(&moves);
            Action::new(moves, cost, SetUpCase { case, set_up: set_up.clone() })
        };
        let actions: Vec<_> = cases.iter().filter(is_allowed).map(action).collect();
        (!actions.is_empty()).then(|| View { set_up: Action::new(set_up, 0, ()), actions })
    };
    let (of_cube, of_top) = (turns_of_cube(), turns_of_top());
    of_cube.iter().flat_map(|first| of_top.iter().filter_map(|next| view(first, next))).collect()
}

impl StageRules for BeginnerStage {
    type Note = SetUpCase;

    fn beam_width(&self) -> usize {
        BEAM_WIDTH
    }

    fn advances_left(&self, cube: Cube) -> usize {
        (self.definition.left)(&cube.0)
    }

    fn actions(&self, cube: Cube) -> impl Iterator<Item = &Action<SetUpCase>> {
        let mut groups = self.groups.iter().map(|views| {
            let shown = views.iter().flat_map(move |view| {
                let seen = view.set_up.apply(cube);
                view.actions.iter().filter(move |action| (action.note.case.is_shown)(&seen.0))
            });
            let mut shown: Vec<_> = shown.collect();
            if shown.first().is_some_and(|first| first.note.case.set_up.takes_nearest) {
                shown.truncate(1);
            }
            shown
        });
        groups.find(|shown| !shown.is_empty()).into_iter().flatten()
    }
}

fn step(action: &Action<SetUpCase>, writer: &mut StepWriter) -> Step {
    let SetUpCase { case, set_up } = &action.note;
    let places: PieceSet = case.places.parse().expect("the places are well formed");
    let text = StepText {
        look: case.look,
        why: &case.explanation(),
        sequence: case.sequence(),
        pieces: places.occupants(writer.cube().apply(set_up)),
    };
    writer.step(action.moves.clone(), text)
}
