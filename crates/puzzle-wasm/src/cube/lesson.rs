//! A lesson, its hints and its feedback.

use puzzle_core::cube::lesson::{Feedback, Hint, Lesson};
use wasm_bindgen::prelude::*;

use super::grip::grip_text;
use super::input::read_input;
use super::moves::{moves_text, read_any_moves};
use super::solution::stage_record;
use super::solve_error;
use crate::argument::{Argument, Integer};
use crate::error::{Error, Result};
use crate::options::read_options;
use crate::output::list;

#[wasm_bindgen]
#[derive(Debug)]
pub struct CubeLesson(Lesson);

#[wasm_bindgen]
impl CubeLesson {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &Argument, options: &Argument) -> Result<Self> {
        Lesson::new(read_input(start)?, &read_options(options, &[])?).map(Self).map_err(solve_error)
    }

    /// Makes the moves of both, takes back those of `undone`, and asks for `hints` hints.
    pub fn replay(&mut self, played: &Argument, undone: &Argument, hints: &Argument) -> Result<()> {
        let level = Integer::named("the level of the hint");
        let hints: usize = level.read(hints)?;
        if hints > Hint::MAX_LEVEL {
            let message = format!("{} must be from 0 to {}", level.what, Hint::MAX_LEVEL);
            return Err(Error::new(level.kind, message));
        }
        let undone = read_any_moves(undone)?;
        for step in read_any_moves(played)?.into_iter().chain(&undone) {
            self.0.play(step);
        }
        for _ in undone {
            self.0.undo();
        }
        for _ in 0..hints {
            self.0.hint();
        }
        Ok(())
    }

    pub fn cube(&self) -> String {
        self.0.cube().to_string()
    }

    pub fn scheme(&self) -> String {
        self.0.scheme().to_string()
    }

    pub fn grip(&self) -> String {
        grip_text(self.0.grip())
    }

    pub fn played(&self) -> String {
        moves_text(self.0.history().played().iter().copied())
    }

    pub fn undone(&self) -> String {
        moves_text(self.0.history().undone().iter().copied())
    }

    pub fn stages(&self) -> JsValue {
        list(self.0.stages().iter().map(stage_record))
    }

    pub fn stage(&self) -> Option<usize> {
        self.0.stage()
    }

    #[wasm_bindgen(js_name = shownHint)]
    pub fn shown_hint(&self) -> JsValue {
        self.0.shown_hint().as_ref().map(hint_record).into()
    }

    pub fn lit(&self) -> JsValue {
        list(self.0.lit().iter())
    }

    pub fn stickers(&self) -> String {
        self.0.stickers().to_string()
    }

    pub fn play(&mut self, moves: &Argument) -> Result<String> {
        let moves = read_any_moves(moves)?;
        Ok(moves.iter().fold(Feedback::Continue, |_, &step| self.0.play(step)).name().into())
    }

    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|step| step.to_string())
    }

    pub fn redo(&mut self) -> Option<String> {
        self.0.redo().map(|step| step.to_string())
    }

    pub fn hint(&mut self) -> JsValue {
        self.0.hint().as_ref().map(hint_record).into()
    }
}

fn hint_record(hint: &Hint) -> JsValue {
    record! {
        level: hint.level(),
        look: hint.look(),
        why: hint.why(),
        moves: hint.moves().map(ToString::to_string),
    }
}
