use alloc::collections::VecDeque;
use alloc::sync::Arc;

use puzzle_cubes::{ColourNames, MethodSolver, rotations};

use super::plan::{Position, is_rotation};
use super::progress::Progress;
use super::{Feedback, Hint};
use crate::History;
use crate::cube::goals::PieceSet;
use crate::cube::layers::Stage;
use crate::cube::setup::centre_index;
use crate::cube::{
    AnyCube, Cube, Face, Grip, Input, Method, Metric, Move, Moves, Options, Scheme, SolveError,
    Solver, StickerSet, Stickers,
};

/// After this many moves that leave an earlier stage broken, the lesson goes back to that stage. It
/// is the length of the beginner's longest sequence, which a player may use on another piece.
const MAX_SLIP: usize = 8;

/// Undo restores the plan for this many moves, and then plans again. Each may hold some 30 kB.
const MAX_EARLIER: usize = 500;

/// A 3x3x3 that a player solves by a method, one stage at a time.
///
/// The player may make any move. While the cube stays on the lesson's own way, the hints follow
/// that. Otherwise the lesson plans again from the cube as it is, unless a few moves have broken an
/// earlier stage: then the hints take those back.
#[derive(Clone, Debug)]
pub struct Lesson {
    solver: Arc<MethodSolver>,
    /// The colours, and the face of the cross, as the cube was held at the start.
    scheme: Scheme,
    cross: Face,
    history: History<Move>,
    now: Progress,
    /// The progress before each of the last moves that stand.
    earlier: VecDeque<Progress>,
    hint_level: usize,
}

impl Lesson {
    /// A lesson on `cube`, by the [method](Options::method), the [cross](Options::cross) and the
    /// [scheme](Options::scheme) of `options`. If they name no method, it is the beginner's.
    ///
    /// # Errors
    ///
    /// If the options conflict or name a method that does not teach, the cube is no 3x3x3, or its
    /// symbols are not colours and no scheme is given.
    pub fn new(cube: impl Into<Input>, options: &Options) -> Result<Self, SolveError> {
        let (input, solvers) = (cube.into(), &Solver::shared().method_solvers);
        let options = &options.clone().method(options.method.unwrap_or(Method::Beginner));
        let (AnyCube::Rubik(cube), true) = (input.cube(), options.get_method().uses_colours())
        else {
            return Err(SolveError::Conflict("a lesson is for the 3x3x3, by beginner or cfop"));
        };
        options.check(input.cube().size())?;
        let scheme = options.scheme_of(&input)?.ok_or(SolveError::Conflict(
            "a lesson names colours, but the cube's symbols are not colours: give a scheme",
        ))?;
        let (solution, position) = (solvers.solve(&input, cube, options)?, Position::new(cube));
        Ok(Self {
            solver: solvers.get(options)?,
            scheme,
            cross: solution.cross(),
            history: History::new(),
            now: Progress::new(position, solution),
            earlier: VecDeque::new(),
            hint_level: 0,
        })
    }

    /// The cube, as it is now held.
    pub fn cube(&self) -> Cube {
        self.now.position.as_held()
    }

    /// How the moves so far have turned it in the hand.
    pub fn grip(&self) -> Grip {
        self.now.position.grip
    }

    /// Its colours, as it is now held.
    pub fn scheme(&self) -> Scheme {
        self.scheme.regrip(self.grip())
    }

    /// Its stickers as it is now held, as the first letters of their colours.
    pub fn stickers(&self) -> Stickers {
        self.cube().stickers().with_key(self.scheme().key())
    }

    /// Whether each face has one colour.
    pub fn is_solved(&self) -> bool {
        self.cube().is_solved()
    }

    /// The moves that stand, and those that can be redone.
    pub fn history(&self) -> &History<Move> {
        &self.history
    }

    /// The stages of the method, with the steps that the lesson last planned.
    pub fn stages(&self) -> &[Stage] {
        self.now.plan.stages()
    }

    /// Which of the [stages](Lesson::stages) the player is in, unless the cube is solved.
    pub fn stage(&self) -> Option<usize> {
        self.now.place().map(|(stage, _)| stage)
    }

    /// Makes a [`Move`] or a [`Turn`](crate::cube::Turn), named as the cube is now held.
    pub fn play(&mut self, step: impl Into<Move>) -> Feedback {
        let step = step.into();
        self.history.push(step);
        self.advance(step)
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = *self.history.undo()?;
        let position = self.now.position.after(step.inverse());
        self.now = self.earlier.pop_back().unwrap_or_else(|| self.plan_from(position));
        Some(step)
    }

    /// Makes the move that was last taken back, if there is one, and gives it.
    pub fn redo(&mut self) -> Option<Move> {
        self.history.redo().copied().inspect(|&step| _ = self.advance(step))
    }

    /// Tells one level more about the current step, unless the cube is solved. Each step starts
    /// again from nothing.
    pub fn hint(&mut self) -> Option<Hint> {
        self.stage()?;
        self.hint_level = (self.hint_level + 1).min(Hint::MAX_LEVEL);
        self.shown_hint()
    }

    /// The hint as far as it has been asked for, brought up to date with the moves since.
    pub fn shown_hint(&self) -> Option<Hint> {
        let Progress { plan, slip, .. } = &self.now;
        let at = self.now.checkpoint().filter(|_| self.hint_level > 0)?;
        let (look, why, moves) = if slip.is_empty() {
            (plan.step(at).look(), plan.step(at).why(), plan.moves_from(at, self.grip()))
        } else {
            let why =
                "Take back your last moves: make each the other way, from the last to the first.";
            ("Some pieces that you had solved are out of place.", why, slip.inverse())
        };
        Some(Hint { level: self.hint_level, look: look.into(), why: why.into(), moves })
    }

    /// The stickers, among [`Lesson::stickers`], of the pieces that the shown hint is about.
    pub fn lit(&self) -> StickerSet {
        let at = self.now.checkpoint().filter(|_| self.hint_level > 0 && self.now.slip.is_empty());
        match at.map(|at| self.now.plan.pieces(at, self.grip())) {
            None => StickerSet::EMPTY,
            // Only the step that brings the colour of the cross to the bottom is about no piece.
            Some(PieceSet::NONE) => {
                StickerSet::from_iter([centre_index(self.grip().face(self.cross))])
            }
            Some(pieces) => pieces.stickers_on(self.cube()).collect(),
        }
    }

    /// The rotations after which the cube is held as the plan has it, unless the player has left that.
    pub(super) fn rotations_to_plan(&self) -> Moves {
        let at = self.now.checkpoint().filter(|_| self.now.slip.is_empty());
        at.map(|at| rotations(self.grip().inverse().then(at.position.grip))).unwrap_or_default()
    }

    fn advance(&mut self, step: Move) -> Feedback {
        let before = self.now.place();
        if self.earlier.len() == MAX_EARLIER {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.now.clone());
        let departure = self.follow(step);
        let feedback = match (before, self.now.place(), departure) {
            (None, None, _) => Feedback::Continue,
            (_, None, _) => Feedback::Solved,
            (Some((old, _)), Some((new, _)), _) if new > old => Feedback::StageDone,
            (.., Some(departure)) => departure,
            (before, after, None) if after > before && before.is_some() => Feedback::StepDone,
            _ => Feedback::Continue,
        };
        if matches!(feedback, Feedback::StepDone | Feedback::StageDone | Feedback::Solved) {
            self.hint_level = 0;
        }
        feedback
    }

    /// Finds the player after `step`. If that is not on the plan, it says what became of it.
    fn follow(&mut self, step: Move) -> Option<Feedback> {
        let stage = self.stage();
        let position = self.now.position.after(step);
        self.now.position = position;
        if let Some(at) = self.now.plan.find(position, self.now.at) {
            (self.now.at, self.now.slip) = (at, Moves::new());
            return None;
        }
        self.now.slip.push(step);
        self.now.slip = self.now.slip.simplify();
        if is_rotation(step) {
            return None;
        }
        let afresh = self.plan_from(position);
        let has_lost_a_stage = afresh.place().zip(stage).is_some_and(|((new, _), old)| new < old);
        if has_lost_a_stage && self.now.slip.length(Metric::Stm) <= MAX_SLIP {
            return Some(Feedback::Slip);
        }
        self.now = afresh;
        Some(Feedback::Replanned)
    }

    fn plan_from(&self, position: Position) -> Progress {
        let names = ColourNames::of_scheme(self.scheme.regrip(position.grip));
        let cross = position.grip.face(self.cross);
        Progress::new(position, self.solver.solve(position.as_held(), &names, &[cross], None))
    }
}
