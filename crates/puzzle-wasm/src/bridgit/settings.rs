//! The settings of a match, and its rounds. Settings cross as a record.

use puzzle_core::NameError;
use puzzle_core::bridgit::Side;
use puzzle_core::bridgit::matches::{FirstPlayer, MatchSettings};
use wasm_bindgen::prelude::*;

use super::arguments::{opponent_record, read_opponent, read_size};
use super::game::BridgitGame;
use crate::argument::Argument;
use crate::error::Result;

/// The name of the opponent where two people play.
const PERSON: &str = "person";

/// Fills in the defaults, and adds what follows from the settings.
#[wasm_bindgen(js_name = matchSettings)]
pub fn match_settings(given: &Argument) -> Result<JsValue> {
    read_settings(given).map(settings_record)
}

#[wasm_bindgen(js_name = matchSettingsOf)]
pub fn match_settings_of(start: &Argument, opponent: &Argument) -> Result<JsValue> {
    Ok(settings_record(MatchSettings::of(&start.parse()?, read_opponent(opponent)?)))
}

#[wasm_bindgen(js_name = matchStartedBy)]
pub fn match_started_by(settings: &Argument, first: &Argument) -> Result<JsValue> {
    Ok(settings_record(read_settings(settings)?.started_by(read_first(first)?)))
}

#[wasm_bindgen]
impl BridgitGame {
    #[wasm_bindgen(js_name = isComputersTurn)]
    pub fn is_computers_turn(&self, settings: &Argument) -> Result<bool> {
        Ok(read_settings(settings)?.is_computers_turn(&self.0))
    }

    #[wasm_bindgen(js_name = hasOwnMoves)]
    pub fn has_own_moves(&self, settings: &Argument) -> Result<bool> {
        Ok(read_settings(settings)?.has_own_moves(&self.0))
    }

    #[wasm_bindgen(js_name = undoRound)]
    pub fn undo_round(&mut self, settings: &Argument) -> Result<Option<usize>> {
        Ok(read_settings(settings)?.undo_round(&mut self.0))
    }

    #[wasm_bindgen(js_name = redoRound)]
    pub fn redo_round(&mut self, settings: &Argument) -> Result<Option<usize>> {
        Ok(read_settings(settings)?.redo_round(&mut self.0))
    }
}

fn read_settings(given: &Argument) -> Result<MatchSettings> {
    let default = MatchSettings::default();
    let first = given.field("first").optional(read_first)?.unwrap_or(default.first);
    let computer = given.field("against").optional(|name| {
        name.read(|name| {
            let refuse =
                |_| NameError::new("an opponent", "classic, perfect, shannon, easy or person");
            (name != PERSON).then(|| name.parse().map_err(refuse)).transpose()
        })
    })?;
    Ok(MatchSettings {
        size: read_size(&given.field("size"))?,
        side: given.field("side").optional(Argument::parse)?.unwrap_or(default.side),
        first,
        computer: computer.unwrap_or(Some(first.default_opponent())),
    })
}

fn read_first(given: &Argument) -> Result<FirstPlayer> {
    given.read(|name| match name {
        "you" => Ok(FirstPlayer::You),
        "opponent" => Ok(FirstPlayer::Opponent),
        _ => Err(NameError::new("who starts", "you or opponent")),
    })
}

fn settings_record(settings: MatchSettings) -> JsValue {
    let names = Side::ALL.map(|side| (side.name(), settings.name(side).into()));
    record! {
        size: settings.size.get(),
        side: settings.side.name(),
        first: if settings.first == FirstPlayer::You { "you" } else { "opponent" },
        against: settings.computer.map_or(PERSON, |player| player.name()),
        opponent: settings.opponent().map(opponent_record),
        firstSide: settings.first_side().name(),
        playable: settings.is_playable(),
        description: settings.describe_opponent(),
        names: crate::output::object(names),
    }
}
