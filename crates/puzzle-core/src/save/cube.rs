use alloc::vec::Vec;

use super::error::ReadError;
use super::fields::{FieldReader, FieldWriter};
use crate::cube::{AnyCube, Colour, Game, Moves, Size, Stickers, Turn};

/// A real cube as far as it has been entered: each sticker has a colour, or none yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CubeEntry(Stickers);

impl CubeEntry {
    /// A cube of this size with no sticker entered.
    pub fn blank(size: Size) -> Self {
        Self(Stickers::unknown(size))
    }

    /// The entry that `stickers` spell, if each is a [colour](Colour::from_symbol) or unknown.
    pub fn new(stickers: &Stickers) -> Option<Self> {
        let mut entry = Self::blank(stickers.size());
        for (index, &symbol) in stickers.symbols().iter().enumerate() {
            if symbol != Stickers::UNKNOWN {
                entry.paint(index, Some(Colour::from_symbol(symbol)?));
            }
        }
        Some(entry)
    }

    /// The stickers, as the first letters of their colours or as [`Stickers::UNKNOWN`].
    pub fn stickers(&self) -> &Stickers {
        &self.0
    }

    /// Colours or clears the sticker at `index`, if the cube has one there.
    pub fn paint(&mut self, index: usize, colour: Option<Colour>) {
        self.0.set(index, colour.map_or(Stickers::UNKNOWN, Colour::letter));
    }

    pub(super) fn write(&self, fields: &mut FieldWriter) {
        fields.text("stickers", &self.0);
    }

    pub(super) fn read(fields: &FieldReader<'_>) -> Result<Self, ReadError> {
        Self::new(&fields.parsed("stickers")?)
            .ok_or_else(|| ReadError::field("stickers", "each must be one of W R G Y O B and ?"))
    }
}

pub(super) fn write_game(game: &Game, fields: &mut FieldWriter) {
    let moves = |turns: &[Turn]| turns.iter().collect::<Moves>();
    fields.text("start", game.start());
    fields.text("scheme", game.start_scheme());
    fields.text("moves", moves(game.history().played()));
    fields.text("undone", moves(game.history().undone()));
}

pub(super) fn read_game(fields: &FieldReader<'_>) -> Result<Game, ReadError> {
    let start = AnyCube::try_from(&fields.parsed::<Stickers>("start")?)
        .map_err(|error| ReadError::field("start", error))?;
    let mut game = Game::new(start, fields.parsed("scheme")?);
    game.replay(&turns(fields, "moves")?, &turns(fields, "undone")?);
    Ok(game)
}

fn turns(fields: &FieldReader<'_>, name: &'static str) -> Result<Vec<Turn>, ReadError> {
    let not_a_turn =
        |number| ReadError::field(name, format_args!("move {number} is not a face turn"));
    let turn = |(word, number): (&str, usize)| word.parse().map_err(|_| not_a_turn(number));
    fields.text(name)?.split_whitespace().zip(1..).map(turn).collect()
}
