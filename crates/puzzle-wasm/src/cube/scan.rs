//! Scans, and a camera's layout.

use puzzle_core::cube::AnyCube;
use puzzle_core::cube::scan::{Layout, Readings};
use wasm_bindgen::prelude::*;

use super::readings::{read_colours, read_likelihoods};
use crate::argument::Argument;
use crate::error::{Error, Result};
use crate::output::list;

fn read(given: &Argument, likelihoods: bool) -> Result<Readings> {
    if likelihoods { read_likelihoods(given) } else { read_colours(given) }
}

#[wasm_bindgen(js_name = scanReadings)]
pub fn scan(
    readings: &Argument,
    likelihoods: bool,
    order: &Argument,
    layout: &Argument,
) -> Result<JsValue> {
    let readings = read(readings, likelihoods)?;
    let readings = match (order.optional(Argument::parse)?, layout.optional(Argument::parse)?) {
        (Some(_), Some(_)) => {
            let message = "give an order or a layout, but not both";
            return Err(Error::new("conflicting_options", message));
        }
        (Some(order), None) => readings.in_order(order),
        (None, Some(layout)) => readings.in_layout(layout),
        (None, None) => readings,
    };
    let scan = readings.scan();
    Ok(record! {
        sure: scan.is_sure(),
        doubtful: list(scan.doubtful().iter()),
        colours: list(scan.colours().map(|rgb| rgb.map(list))),
        cube: AnyCube::from(scan).to_string(),
    })
}

#[wasm_bindgen(js_name = layoutParse)]
pub fn parse_layout(text: &Argument) -> Result<String> {
    Ok(text.optional(Argument::parse::<Layout>)?.unwrap_or_default().to_string())
}

#[wasm_bindgen(js_name = layoutFind)]
pub fn find_layout(scans: &Argument, first: &Argument, likelihoods: &Argument) -> Result<JsValue> {
    let first = first.optional(Argument::parse)?.unwrap_or_default();
    let likelihoods = likelihoods.optional(Argument::flag)?.unwrap_or_default();
    let scans = scans.items()?.map(|scan| read(&scan, likelihoods)).collect::<Result<Vec<_>>>()?;
    let found = Layout::find(scans, first)?;
    Ok(record! { layout: found.layout.to_string(), sure: found.sure })
}
