use super::ReadError;
use super::fields::{Reader, Writer};
use crate::reverse::{Game, Stack};

pub(super) fn write(game: &Game, fields: &mut Writer) {
    fields.add("start", game.start().numbers());
    fields.add("moves", game.history().played());
    fields.add("undone", game.history().undone());
}

pub(super) fn read(fields: &Reader<'_>) -> Result<Game, ReadError> {
    let numbers: Vec<u16> = fields.get("start", "a list of the numbers from 1 to its length")?;
    let dealt = Stack::from_numbers(numbers.iter().copied())
        .map_err(|error| ReadError::field("start", error))?;
    if dealt.numbers() != numbers {
        let reason = format!("the numbers must be those from 1 to {}", numbers.len());
        return Err(ReadError::field("start", reason));
    }
    let mut game = Game::new(dealt);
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
