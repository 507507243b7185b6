//! Passes the player's keys to a lesson.

use puzzle_core::cube::lesson::{Feedback, Lesson};
use puzzle_core::cube::{Game, Grip, Method, Options, SolveError, StickerSet, sol};

use crate::play::cube::action::{Action, LessonControl};
use crate::play::cube::state::Change;
use crate::play::session::Prompts;

pub(in crate::play::cube) struct LessonScreen {
    pub(super) lesson: Lesson,
    pub(super) method: Method,
    /// The next face key turns two layers.
    pub(super) is_wide: bool,
}

impl LessonScreen {
    pub(in crate::play::cube) fn new(game: &Game, method: Method) -> Result<Self, SolveError> {
        let lesson = Lesson::from_game(game, &Options::new().method(method))?;
        Ok(Self { lesson, method, is_wide: false })
    }

    /// How the cube is held, beside how the game has it.
    pub(in crate::play::cube) fn grip(&self) -> Grip {
        self.lesson.grip()
    }

    /// The stickers of the piece in question.
    pub(in crate::play::cube) fn lit(&self) -> StickerSet {
        self.lesson.lit()
    }

    pub(in crate::play::cube) fn control(
        &mut self,
        control: LessonControl,
        prompts: &mut Prompts<Action>,
    ) -> Option<Change> {
        self.is_wide = control == LessonControl::Wide && !self.is_wide;
        let change = match control {
            LessonControl::Move(step) => {
                report(self.lesson.play(step), prompts);
                Some(Change::Make(step))
            }
            LessonControl::Undo => self.undo(prompts),
            LessonControl::Redo => self.redo(prompts),
            LessonControl::Hint => {
                self.lesson.hint();
                None
            }
            LessonControl::Wide => None,
        };
        self.explain(prompts);
        change
    }

    fn undo(&mut self, prompts: &mut Prompts<Action>) -> Option<Change> {
        let Some(step) = self.lesson.undo() else {
            prompts.error("There is no move to take back.");
            return None;
        };
        let undo = step.inverse();
        prompts.advice(format_args!("Took back {step} with {undo}. {}.", sol::describe_move(undo)));
        Some(Change::TakeBack(step))
    }

    fn redo(&mut self, prompts: &mut Prompts<Action>) -> Option<Change> {
        let step = self.lesson.redo();
        match step {
            Some(step) => prompts.info(format_args!("Played {step} again.")),
            None => prompts.error("There is no move to redo."),
        }
        step.map(Change::Make)
    }
}

fn report(feedback: Feedback, prompts: &mut Prompts<Action>) {
    match feedback {
        Feedback::Continue => {}
        Feedback::StepDone | Feedback::StageDone | Feedback::Solved => prompts.success(feedback),
        _ => prompts.advice(feedback),
    }
}
