//! Saved games. Each crosses as a record with the `kind` of its file.

use puzzle_core::cube::{AnyCube, Game, Moves, Stickers, Turn};
use puzzle_core::save::{self, BridgitMatch, CubeEntry, ReadError, Save};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::error::{Error, Result};
use crate::{bridgit, reverse};

#[wasm_bindgen(js_name = saveConstants)]
pub fn constants() -> JsValue {
    record! { maxFileBytes: save::MAX_FILE_BYTES, version: save::VERSION as f64 }
}

#[wasm_bindgen(js_name = saveOpponent)]
pub fn opponent(given: &Argument) -> Result<JsValue> {
    Ok(bridgit::arguments::read_opponent(given)?.map(bridgit::arguments::opponent_record).into())
}

#[wasm_bindgen(js_name = saveWrite)]
pub fn write(record: &Argument) -> Result<String> {
    let game = record.field("game");
    let save = match record.field("kind").text()?.as_str() {
        "cube" => Save::Cube(read_cube_game(&game)?),
        "cube_entry" => Save::CubeEntry(read_entry(&record.field("stickers"))?),
        "reverse" => Save::Reverse(reverse::arguments::read_game(&game)?),
        "bridgit" => Save::Bridgit(BridgitMatch::new(
            bridgit::arguments::read_game(&game)?,
            bridgit::arguments::read_opponent(&record.field("opponent"))?,
        )),
        other => return Err(unknown_kind(other)),
    };
    // What could not be read again is not written.
    let text = Some(save.to_string()).filter(|text| text.len() <= save::MAX_FILE_BYTES);
    Ok(text.ok_or(ReadError::TooLarge)?)
}

#[wasm_bindgen(js_name = saveRead)]
pub fn read(text: &Argument) -> Result<JsValue> {
    let save: Save = text.parse()?;
    let kind = save.kind();
    Ok(match save {
        Save::Cube(game) => record! { kind: kind, game: cube_game_record(&game) },
        Save::CubeEntry(entry) => record! { kind: kind, stickers: entry.stickers().to_string() },
        Save::Reverse(game) => record! { kind: kind, game: reverse::arguments::game_record(&game) },
        Save::Bridgit(BridgitMatch { game, opponent, .. }) => record! {
            kind: kind,
            game: bridgit::arguments::game_record(&game),
            opponent: opponent.map(bridgit::arguments::opponent_record),
        },
        _ => return Err(unknown_kind(kind)),
    })
}

fn unknown_kind(kind: &str) -> Error {
    Error::new("unknown_save_kind", format_args!("JavaScript has no save of the kind {kind:?}"))
}

fn read_entry(stickers: &Argument) -> Result<CubeEntry> {
    let message = "to be saved, each sticker must be one of W R G Y O B and ?";
    CubeEntry::new(&stickers.parse()?).ok_or_else(|| Error::new("stray_symbol", message))
}

fn read_cube_game(record: &Argument) -> Result<Game> {
    let turns = |name| {
        record.field(name).read(|text| {
            text.split_whitespace().map(str::parse).collect::<std::result::Result<Vec<Turn>, _>>()
        })
    };
    let start = AnyCube::try_from(&record.field("start").parse::<Stickers>()?)?;
    let mut game = Game::new(start, record.field("scheme").parse()?);
    game.replay(&turns("played")?, &turns("undone")?);
    Ok(game)
}

fn cube_game_record(game: &Game) -> JsValue {
    let text = |turns: &[Turn]| turns.iter().collect::<Moves>().to_string();
    record! {
        start: game.start().to_string(),
        scheme: game.start_scheme().to_string(),
        played: text(game.history().played()),
        undone: text(game.history().undone()),
    }
}
