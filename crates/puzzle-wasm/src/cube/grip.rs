//! The 24 ways to hold the cube. One crosses as the faces that come to the top and the front.

use puzzle_core::cube::{Face, Grip};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::error::{Error, Result};
use crate::output::list;

pub(super) fn grip_text(grip: Grip) -> String {
    [Face::U, Face::F].iter().map(|&face| grip.inverse().face(face).letter()).collect()
}

pub(super) fn read_grip(given: &Argument) -> Result<Grip> {
    let text = given.as_string();
    let grip = Grip::all().find(|&grip| Some(grip_text(grip)) == text);
    grip.ok_or_else(|| Error::wrong_type("a Grip", given))
}

#[wasm_bindgen(js_name = gripHolding)]
pub fn holding(top: &Argument, front: &Argument) -> Result<String> {
    let grip = Grip::holding(top.parse()?, front.parse()?);
    grip.map(grip_text).ok_or_else(|| Error::new("bad_grip", "the top and the front must touch"))
}

#[wasm_bindgen(js_name = gripAll)]
pub fn all() -> JsValue {
    list(Grip::all().map(grip_text))
}

#[wasm_bindgen(js_name = gripFace)]
pub fn face(grip: &Argument, face: &Argument) -> Result<String> {
    Ok(read_grip(grip)?.face(face.parse()?).to_string())
}

#[wasm_bindgen(js_name = gripThen)]
pub fn then(first: &Argument, next: &Argument) -> Result<String> {
    Ok(grip_text(read_grip(first)?.then(read_grip(next)?)))
}

#[wasm_bindgen(js_name = gripInverse)]
pub fn inverse(grip: &Argument) -> Result<String> {
    Ok(grip_text(read_grip(grip)?.inverse()))
}

#[wasm_bindgen(js_name = faceOpposite)]
pub fn opposite(face: &Argument) -> Result<String> {
    Ok(face.parse::<Face>()?.opposite().to_string())
}
