//! Colour schemes, and pictures of stickers.

use puzzle_core::cube::{Drawing, Scheme, StickerSet, View};
use wasm_bindgen::prelude::*;

use super::grip::read_grip;
use super::stickers::{read_any_stickers, read_index};
use crate::argument::Argument;
use crate::error::Result;
use crate::output::list;

#[wasm_bindgen(js_name = schemeParse)]
pub fn parse_scheme(text: &Argument) -> Result<String> {
    Ok(text.optional(Argument::parse::<Scheme>)?.unwrap_or_default().to_string())
}

#[wasm_bindgen(js_name = schemeColour)]
pub fn colour(scheme: &Argument, face: &Argument) -> Result<String> {
    Ok(scheme.parse::<Scheme>()?.colour(face.parse()?).name().into())
}

#[wasm_bindgen(js_name = schemeRgb)]
pub fn rgb(scheme: &Argument, face: &Argument) -> Result<JsValue> {
    Ok(list(scheme.parse::<Scheme>()?.colour(face.parse()?).rgb()))
}

#[wasm_bindgen(js_name = schemeRegrip)]
pub fn regrip(scheme: &Argument, grip: &Argument) -> Result<String> {
    Ok(scheme.parse::<Scheme>()?.regrip(read_grip(grip)?).to_string())
}

/// A drawing crosses as `{ stickers, scheme, marked }`.
fn read_drawing(given: &Argument) -> Result<Drawing> {
    let stickers = read_any_stickers(&given.field("stickers"))?;
    let scheme = given.field("scheme").optional(Argument::parse)?;
    let marked = given.field("marked").optional(|marked| {
        marked.items()?.map(|index| read_index(&index, &stickers)).collect::<Result<StickerSet>>()
    })?;
    let drawing = scheme.into_iter().fold(Drawing::new(&stickers), Drawing::scheme);
    Ok(marked.into_iter().fold(drawing, Drawing::marked))
}

#[wasm_bindgen(js_name = drawingText)]
pub fn text(drawing: &Argument) -> Result<String> {
    Ok(read_drawing(drawing)?.to_string())
}

#[wasm_bindgen(js_name = drawingAnsi)]
pub fn ansi(drawing: &Argument) -> Result<String> {
    Ok(read_drawing(drawing)?.ansi().to_string())
}

#[wasm_bindgen(js_name = drawingSvg)]
pub fn svg(drawing: &Argument, view: &Argument) -> Result<String> {
    let view: View = view.optional(Argument::parse)?.unwrap_or_default();
    Ok(read_drawing(drawing)?.svg(view).to_string())
}
