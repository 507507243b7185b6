//! Reading stacks, flips and whole games.

use puzzle_core::reverse::{Game, MAX_SIZE, Stack};
use wasm_bindgen::prelude::*;

use crate::argument::{Argument, Integer};
use crate::error::{Error, Result};
use crate::output::list;

pub(super) const FLIP: Integer<'_> = Integer::named("a flip");

/// A text, or a list of distinct integers.
pub(super) fn read_stack(given: &Argument) -> Result<Stack> {
    if given.is_string() { given.parse() } else { Ok(Stack::from_numbers(read_numbers(given)?)?) }
}

/// The integers of a list, up to one more than a stack holds.
pub(super) fn read_numbers(given: &Argument) -> Result<Vec<i128>> {
    let items = given.items().map_err(|_| Error::wrong_type("a stack, a list or a text", given))?;
    let read = |(item, place): (Argument, usize)| {
        Integer::named(&format!("the number in place {place}")).read(&item)
    };
    items.take(MAX_SIZE + 1).zip(1..).map(read).collect()
}

/// The game that [`game_record`] describes.
pub(crate) fn read_game(record: &Argument) -> Result<Game> {
    let start = read_stack(&record.field("start"))?;
    let flips = |name| FLIP.read_all(&record.field(name));
    Ok(Game::resume(start, &flips("played")?, &flips("undone")?)?)
}

pub(crate) fn game_record(game: &Game) -> JsValue {
    record! {
        start: game.start().to_string(),
        played: list(game.history().played().iter().copied()),
        undone: list(game.history().undone().iter().copied()),
    }
}
