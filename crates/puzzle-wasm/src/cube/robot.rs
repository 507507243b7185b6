//! Robots and their plans. A robot crosses as the JSON of its file.

use puzzle_core::cube::robot::{Action, Plan, Robot};
use wasm_bindgen::prelude::*;

use super::moves::read_any_moves;
use super::warn;
use crate::argument::Argument;
use crate::error::{Error, Result};
use crate::output::list;

/// A built-in name, or a definition as JSON or as an object.
pub(super) fn read_robot(given: &Argument) -> Result<Robot> {
    if !given.is_object() {
        return given.parse();
    }
    let json = js_sys::JSON::stringify(given).map_err(|_| Error::wrong_type("JSON", given))?;
    json.unchecked_ref::<Argument>().parse()
}

pub(super) fn plan_record(plan: &Plan) -> JsValue {
    record! { actions: list(plan.actions().iter().map(action_record)), seconds: plan.seconds() }
}

fn action_record(action: &Action) -> JsValue {
    record! {
        name: action.name(),
        fromState: action.from(),
        toState: action.to(),
        moves: action.moves().to_string(),
        seconds: action.seconds(),
    }
}

#[wasm_bindgen(js_name = robotParse)]
pub fn parse(definition: &Argument) -> Result<String> {
    let robot = read_robot(definition)?;
    if let Some(warning) = robot.warning() {
        warn(&warning);
    }
    Ok(robot.to_json())
}

#[wasm_bindgen(js_name = robotFields)]
pub fn fields(robot: &Argument) -> Result<JsValue> {
    let robot = read_robot(robot)?;
    let actions = list(robot.actions().iter().map(action_record));
    Ok(record! { name: robot.name(), start: robot.start(), actions: actions })
}

#[wasm_bindgen(js_name = robotPlan)]
pub fn plan(robot: &Argument, moves: &Argument) -> Result<JsValue> {
    Ok(plan_record(&read_robot(robot)?.plan(read_any_moves(moves)?)?))
}
