//! Python's strings, lists and arrays as a camera's readings.

use puzzle_core::Diagnostic;
use puzzle_core::cube::scan::{Readings, ScanError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::text;
use crate::errors::{OrRaise, ToException, new_exception};
use crate::pyo3_helpers::Object;

/// Faces, rows, stickers and channels.
const MAX_DEPTH: usize = 4;

/// No list of a scan is longer, so an endless one ends here.
const MAX_ITEMS: usize = 54 * 6;

/// What was given for one sticker.
enum Reading {
    Missing,
    Word(String),
    Numbers(Vec<f64>),
    Other,
}

pub(super) fn read_colours(given: &Object<'_>) -> PyResult<Readings> {
    if given.is_instance_of::<PyString>() {
        return text(given)?.parse().or_raise();
    }
    let readings = flatten(given, 3)?;
    refuse_fractions(&readings)?;
    let level = |number: f64| (0.0..=255.0).contains(&number).then_some(number.round() as u8);
    let colour = |reading: &Reading| match reading {
        Reading::Missing => Some(None),
        Reading::Word(word) => Readings::parse_colour(word).ok(),
        Reading::Numbers(numbers) => match numbers[..] {
            [red, green, blue] => Some(Some([level(red)?, level(green)?, level(blue)?])),
            _ => None,
        },
        Reading::Other => None,
    };
    let colours = readings.iter().enumerate();
    Readings::try_from_colours(
        colours.map(|(at, each)| colour(each).ok_or(ScanError::bad_colour(at))),
    )
    .or_raise()
}

pub(super) fn read_likelihoods(given: &Object<'_>) -> PyResult<Readings> {
    if given.is_instance_of::<PyString>() {
        return Readings::parse_likelihoods(&text(given)?).or_raise();
    }
    let six = |(sticker, reading)| match reading {
        Reading::Missing => Ok([0.0; 6]),
        Reading::Numbers(numbers) => (numbers.as_slice().try_into())
            .map_err(|_| ScanError::bad_likelihood(sticker, numbers.len().min(6))),
        Reading::Word(_) | Reading::Other => Err(ScanError::bad_likelihood(sticker, 0)),
    };
    Readings::try_from_likelihoods(flatten(given, 6)?.into_iter().enumerate().map(six)).or_raise()
}

/// Levels from 0 to 1 would all be rounded to black.
fn refuse_fractions(readings: &[Reading]) -> PyResult<()> {
    let mut levels = readings.iter().flat_map(|reading| match reading {
        Reading::Numbers(numbers) => &numbers[..],
        _ => &[],
    });
    if levels.clone().all(|&level| level <= 1.0) && levels.any(|level| level.fract() > 0.0) {
        let message = "the colours are from 0 to 1: multiply them by 255";
        return Err(new_exception("ScanError", ScanError::bad_colour(0).kind(), message));
    }
    Ok(())
}

/// The readings in nested lists or an array. In one flat list, each has `width` numbers.
fn flatten(given: &Object<'_>, width: usize) -> PyResult<Vec<Reading>> {
    given.try_iter()?;
    let mut readings = Vec::new();
    push(given, MAX_DEPTH, &mut readings)?;
    if let [Reading::Numbers(flat)] = &readings[..] {
        return Ok(flat.chunks(width).map(|numbers| Reading::Numbers(numbers.into())).collect());
    }
    Ok(readings)
}

fn push(value: &Object<'_>, depth: usize, readings: &mut Vec<Reading>) -> PyResult<()> {
    if readings.len() > MAX_ITEMS {
        return Err(ScanError::wrong_length(readings.len()).to_exception());
    }
    let reading = if value.is_none() {
        Reading::Missing
    } else if value.is_instance_of::<PyString>() {
        Reading::Word(text(value)?)
    } else if let Some(items) = value.try_iter().ok().filter(|_| depth > 0) {
        let items = items.take(MAX_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
        // An array of one number converts to a float too, but is a list.
        let number = |item: &Object<'_>| item.len().is_err().then(|| item.extract().ok()).flatten();
        match items.iter().map(number).collect::<Option<Vec<f64>>>() {
            Some(numbers) => Reading::Numbers(numbers),
            None => return items.iter().try_for_each(|item| push(item, depth - 1, readings)),
        }
    } else {
        Reading::Other
    };
    readings.push(reading);
    Ok(())
}
