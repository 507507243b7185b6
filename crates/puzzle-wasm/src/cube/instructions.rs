//! Solutions in plain language, as a `.SOL` file has them.

use puzzle_core::cube::setup;
use puzzle_core::cube::sol::{self, Instructions, StageText};
use wasm_bindgen::prelude::*;

use super::moves::{moves_text, read_any_moves};
use super::state::read_size;
use crate::argument::Argument;
use crate::error::Result;

/// With any `stages`, the instructions are theirs.
#[wasm_bindgen(js_name = solInstructions)]
pub fn instructions(
    moves: &Argument,
    stages: &Argument,
    size: &Argument,
    scheme: &Argument,
) -> Result<String> {
    let stages = stages.items()?.map(|stage| read_stage(&stage)).collect::<Result<Vec<_>>>()?;
    let instructions = if stages.is_empty() {
        Instructions::new(read_any_moves(moves)?.turns())
    } else {
        Instructions::of_stage_texts(stages)
    };
    let instructions = size.optional(read_size)?.into_iter().fold(instructions, Instructions::size);
    let scheme = scheme.optional(Argument::parse)?;
    Ok(scheme.into_iter().fold(instructions, Instructions::scheme).to_string())
}

fn read_stage(stage: &Argument) -> Result<StageText> {
    let step = |step: Argument| {
        let words = [step.field("look").text()?, step.field("why").text()?];
        Ok((words, read_any_moves(&step.field("moves"))?))
    };
    Ok(StageText {
        name: stage.field("name").text()?,
        purpose: stage.field("purpose").text()?,
        steps: stage.field("steps").items()?.map(step).collect::<Result<_>>()?,
    })
}

#[wasm_bindgen(js_name = solDescribe)]
pub fn describe(step: &Argument) -> Result<String> {
    Ok(sol::describe_move(step.parse()?))
}

#[wasm_bindgen(js_name = solRead)]
pub fn read(text: &Argument) -> Result<String> {
    text.read(sol::read).map(moves_text)
}

#[wasm_bindgen(js_name = solHold)]
pub fn hold(text: &Argument) -> Result<JsValue> {
    let hold = setup::hold_in(&text.text()?).map(|(size, scheme)| {
        record! { size: size.width(), scheme: scheme.map(|scheme| scheme.to_string()) }
    });
    Ok(hold.into())
}
