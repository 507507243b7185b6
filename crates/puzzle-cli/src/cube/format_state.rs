//! A cube's state and sets of its stickers as JSON.

use puzzle_core::cube::{AnyCube, StickerSet};
use serde_json::{Value, json};

/// The fields that every JSON answer about a state has.
pub(crate) fn state_json(cube: AnyCube) -> Value {
    json!({ "size": cube.size().width(), "stickers": cube.to_string(), "solved": cube.is_solved() })
}

pub(crate) fn indices_json(stickers: StickerSet) -> Value {
    stickers.iter().collect()
}
