//! Sequences of moves, each of which crosses as its text.

use puzzle_core::cube::{MAX_MOVES, Move, Moves, MovesWarning, Size};
use wasm_bindgen::prelude::*;

use super::grip::grip_text;
use super::state::read_size;
use super::warn;
use crate::argument::{Argument, Integer};
use crate::error::{Error, Result};

/// A text, or an array of texts.
pub(super) fn read_moves(given: &Argument, size: Size) -> Result<Moves> {
    let written = if given.is_array() {
        given.items()?.map(|part| part.text()).collect::<Result<Vec<_>>>()?.join("\n")
    } else {
        given.as_string().ok_or_else(|| Error::wrong_type("moves", given))?
    };
    let moves = Moves::parse(&written, size).map_err(|error| Error::from(error).in_text(&written));
    if let (Ok(_), Some(warning)) = (&moves, MovesWarning::find(&written)) {
        warn(&warning.to_string());
    }
    moves
}

pub(super) fn read_any_moves(given: &Argument) -> Result<Moves> {
    read_moves(given, Size::Three)
}

pub(super) fn moves_text(moves: impl IntoIterator<Item: Into<Move>>) -> String {
    moves.into_iter().map(Into::<Move>::into).collect::<Moves>().to_string()
}

#[wasm_bindgen(js_name = movesParse)]
pub fn parse(moves: &Argument, size: &Argument) -> Result<String> {
    Ok(read_moves(moves, size.optional(read_size)?.unwrap_or_default())?.to_string())
}

#[wasm_bindgen(js_name = movesInverse)]
pub fn inverse(moves: &Argument) -> Result<String> {
    Ok(read_any_moves(moves)?.inverse().to_string())
}

#[wasm_bindgen(js_name = movesMirror)]
pub fn mirror(moves: &Argument, face: &Argument) -> Result<String> {
    Ok(read_any_moves(moves)?.mirror(face.parse()?).to_string())
}

#[wasm_bindgen(js_name = movesSimplify)]
pub fn simplify(moves: &Argument) -> Result<String> {
    Ok(read_any_moves(moves)?.simplify().to_string())
}

#[wasm_bindgen(js_name = movesLength)]
pub fn length(moves: &Argument, metric: &Argument) -> Result<usize> {
    Ok(read_any_moves(moves)?.length(metric.parse()?))
}

#[wasm_bindgen(js_name = movesTurns)]
pub fn turns(moves: &Argument) -> Result<String> {
    Ok(moves_text(read_any_moves(moves)?.turns()))
}

#[wasm_bindgen(js_name = movesGrip)]
pub fn grip(moves: &Argument) -> Result<String> {
    Ok(grip_text(read_any_moves(moves)?.grip()))
}

#[wasm_bindgen(js_name = movesConcat)]
pub fn concat(first: &Argument, next: &Argument) -> Result<String> {
    within_limit(read_any_moves(first)?.into_iter().chain(read_any_moves(next)?))
}

#[wasm_bindgen(js_name = movesRepeat)]
pub fn repeat(moves: &Argument, times: &Argument) -> Result<String> {
    let moves = read_any_moves(moves)?;
    let count = moves.len().saturating_mul(Integer::named("the number of times").read(times)?);
    within_limit(moves.iter().copied().cycle().take(count))
}

/// Refuses more moves than the parser accepts, so that the text can be read back.
fn within_limit(moves: impl Iterator<Item = Move>) -> Result<String> {
    let moves: Moves = moves.take(MAX_MOVES + 1).collect();
    if moves.len() > MAX_MOVES {
        let message = format!("a sequence can have at most {MAX_MOVES} moves");
        return Err(Error::new("too_many_moves", message));
    }
    Ok(moves.to_string())
}
