//! A board is its text form, and a game is its start and its moves. Reading checks the rules.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Game};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameRecord {
    start: Board,
    moves: Vec<usize>,
    #[serde(default)]
    undone: Vec<usize>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (moves, undone) = (self.history().played().into(), self.history().undone().into());
        GameRecord { start: self.start().clone(), moves, undone }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameRecord { start, mut moves, undone } = GameRecord::deserialize(deserializer)?;
        moves.extend(&undone);
        let mut game = Self::from_moves(start, &moves).map_err(D::Error::custom)?;
        for _ in undone {
            game.undo();
        }
        Ok(game)
    }
}
