//! A lesson: the player makes the moves of a method, and asks for hints.

use std::ffi::c_char;

use puzzle_core::cube::lesson::{Feedback, Lesson};
use puzzle_core::cube::{Moves, Options};

use super::input::puzzles_cube_input;
use super::options::puzzles_cube_options;
use crate::Status;
use crate::failure::Failure;
use crate::guard::guard;
use crate::text::puzzles_text;

/// Each move may take a new plan, and the call cannot be stopped.
const MAX_MOVES_AT_ONCE: usize = 1000;

/// A 3x3x3 that a player solves by a method, with hints. The player may make any move.
#[derive(Debug)]
pub struct puzzles_cube_lesson(Lesson);

/// What a lesson makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_feedback {
    /// The step goes on.
    Continue = 0,
    /// The move ended a step.
    StepDone = 1,
    /// It ended a stage.
    StageDone = 2,
    /// It solved the cube.
    Solved = 3,
    /// It was not the lesson's, and an earlier stage is broken. Hints say how to take it back.
    Slip = 4,
    /// It was not the lesson's, which now goes on from the cube as it is.
    Replanned = 5,
}

impl From<puzzles_cube_feedback> for Feedback {
    fn from(feedback: puzzles_cube_feedback) -> Self {
        match feedback {
            puzzles_cube_feedback::Continue => Self::Continue,
            puzzles_cube_feedback::StepDone => Self::StepDone,
            puzzles_cube_feedback::StageDone => Self::StageDone,
            puzzles_cube_feedback::Solved => Self::Solved,
            puzzles_cube_feedback::Slip => Self::Slip,
            puzzles_cube_feedback::Replanned => Self::Replanned,
        }
    }
}

impl From<Feedback> for puzzles_cube_feedback {
    fn from(feedback: Feedback) -> Self {
        let mut all = (0..).map_while(Self::from_repr);
        all.find(|&known| feedback == known.into()).unwrap_or(Self::Continue)
    }
}

/// A lesson on `input`, by the `method`, the `cross` and the `scheme` of `options`. If they name no
/// method, it is the beginner's.
///
/// Fails with an option fault, also for a 2x2x2, for another method, and for symbols that are not
/// colours unless there is a scheme.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_new(
    input: *const puzzles_cube_input,
    options: *const puzzles_cube_options,
    out: *mut *mut puzzles_cube_lesson,
) -> Status {
    guard(|| {
        let options = optional!(options).map_or_else(Options::new, |options| options.0.clone());
        give_new!(out, puzzles_cube_lesson(Lesson::new(get!(input).clone(), &options)?))
    })
}

/// Frees `lesson`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_free(lesson: *mut puzzles_cube_lesson) {
    free!(lesson);
}

/// Makes a move or several, named as the cube is then held, and gives the `puzzles_cube_feedback`
/// on the last. With no move, that is `PUZZLES_CUBE_FEEDBACK_CONTINUE`.
///
/// Fails with a notation fault, or with `PUZZLES_OUT_OF_RANGE` for over 1,000 moves at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_play(
    lesson: *mut puzzles_cube_lesson,
    moves: *const c_char,
    out: *mut i32,
) -> Status {
    guard(|| {
        give!(out, {
            let (lesson, moves) = (get_mut!(lesson), text!(moves).parse::<Moves>()?);
            if moves.len() > MAX_MOVES_AT_ONCE {
                let message = format!("a lesson takes at most {MAX_MOVES_AT_ONCE} moves at once");
                return Err(Failure::out_of_range(message));
            }
            let last = moves.into_iter().fold(Feedback::Continue, |_, step| lesson.play(step));
            puzzles_cube_feedback::from(last) as i32
        })
    })
}

/// Takes back the last move, and gives whether there was one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_undo(
    lesson: *mut puzzles_cube_lesson,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get_mut!(lesson).undo().is_some()))
}

/// Makes the move that was last taken back, and gives whether there was one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_redo(
    lesson: *mut puzzles_cube_lesson,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get_mut!(lesson).redo().is_some()))
}

/// Tells one level more about the current step, with a line for each level: what to look for, which
/// sequence to use, and the moves that are left. Each step starts again from nothing. Once the cube
/// is solved, the text is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_hint(
    lesson: *mut puzzles_cube_lesson,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        give_new!(
            out,
            puzzles_text(get_mut!(lesson).hint().map(|hint| hint.to_string()).unwrap_or_default())
        )
    })
}

/// The lesson now, as a JSON object with these fields:
///
/// - `stickers`: the first letters of their colours, as the cube is now held.
/// - `moves`: those that were made and not undone.
/// - `solved`: whether each face has one colour.
/// - `lit`: the indices of the stickers that the hint is about.
/// - `stage`, until it is solved: `number` (from 1), `count`, `name` and `purpose`.
/// - `hint`, once one is asked for: `level`, `look`, and by its level `why` and `moves`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_lesson_to_json(
    lesson: *const puzzles_cube_lesson,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(lesson).to_json()))
}

/// A `puzzles_cube_feedback` as a sentence for the player. That of
/// `PUZZLES_CUBE_FEEDBACK_CONTINUE` is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_feedback_message(
    feedback: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, {
            let feedback: Feedback = choice!(puzzles_cube_feedback, feedback);
            feedback
        })
    })
}
