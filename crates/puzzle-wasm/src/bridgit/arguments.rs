//! Reading sizes, cells, opponents and whole games.

use puzzle_core::bridgit::{Board, Game, Size};
use puzzle_core::save::Opponent;
use wasm_bindgen::prelude::*;

use crate::argument::{Argument, Integer};
use crate::error::{Error, Result};
use crate::output::list;

pub(super) const CELL: Integer<'_> = Integer { what: "a cell", kind: "off_board" };

pub(super) fn read_size(given: &Argument) -> Result<Size> {
    let read = |size: &Argument| {
        Ok(Size::new(Integer { what: "the size", kind: "bad_size" }.read(size)?)?)
    };
    Ok(given.optional(read)?.unwrap_or_default())
}

pub(super) fn empty_board(size: &Argument, first: &Argument) -> Result<Board> {
    Ok(Board::new(read_size(size)?, first.optional(Argument::parse)?.unwrap_or_default()))
}

/// The game in which `moves`, cell numbers or their text, were played from `start`.
pub(super) fn replay(start: Board, moves: &Argument) -> Result<Game> {
    if moves.is_string() {
        moves.read(|text| Game::from_text(start, text))
    } else {
        Ok(Game::from_moves(start, &CELL.read_all(moves)?)?)
    }
}

/// The game that [`game_record`] describes.
pub(crate) fn read_game(record: &Argument) -> Result<Game> {
    let game = replay(record.field("start").parse()?, &record.field("played"))?;
    Ok(game.with_undone(&CELL.read_all(&record.field("undone"))?)?)
}

pub(crate) fn game_record(game: &Game) -> JsValue {
    record! {
        start: game.start().to_string(),
        played: list(game.history().played().iter().copied()),
        undone: list(game.history().undone().iter().copied()),
    }
}

/// The computer's part, unless two people play.
pub(crate) fn read_opponent(given: &Argument) -> Result<Option<Opponent>> {
    given.optional(|given| {
        if !given.is_object() {
            return Err(Error::wrong_type("an opponent with a player and a side", given));
        }
        Ok(Opponent { player: given.field("player").parse()?, side: given.field("side").parse()? })
    })
}

pub(crate) fn opponent_record(Opponent { player, side }: Opponent) -> JsValue {
    record! { player: player.name(), side: side.name() }
}
