use alloc::format;
use alloc::vec::Vec;

use super::error::ReadError;
use super::fields::{FieldReader, FieldWriter};
use crate::reverse::{Game, Stack};

pub(super) fn write(game: &Game, fields: &mut FieldWriter) {
    fields.numbers("start", game.start().numbers());
    fields.numbers("moves", game.history().played());
    fields.numbers("undone", game.history().undone());
}

pub(super) fn read(fields: &FieldReader<'_>) -> Result<Game, ReadError> {
    let numbers: Vec<u16> = fields.list("start", "a list of the numbers from 1 to its length")?;
    let start = Stack::from_numbers(numbers.iter().copied())
        .map_err(|error| ReadError::field("start", error))?;
    if start.numbers() != numbers {
        let reason = format!("the numbers must be those from 1 to {}", numbers.len());
        return Err(ReadError::field("start", reason));
    }
    let mut game = Game::new(start);
    let (played, undone) = (fields.numbers("moves")?, fields.numbers("undone")?);
    for (name, flips) in [("moves", &played), ("undone", &undone)] {
        for (&count, number) in flips.iter().zip(1_usize..) {
            game.flip(count)
                .map_err(|error| ReadError::field(name, format_args!("move {number}: {error}")))?;
        }
    }
    for _ in undone {
        game.undo();
    }
    Ok(game)
}
