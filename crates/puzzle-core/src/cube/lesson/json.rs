//! A lesson as JSON, which C is given.

use alloc::string::{String, ToString};

use super::{Hint, Lesson};
use crate::cube::Moves;
use crate::json::writer::{JsonObject, json_list};

impl Lesson {
    /// A JSON object with `stickers`, `moves`, `solved` and `lit`. Until the cube is solved it has
    /// `stage`, with `number` (from 1), `count`, `name` and `purpose`. A shown hint is `hint`, with
    /// `level`, `look`, and by its level `why` and `moves`.
    pub fn to_json(&self) -> String {
        let mut json = JsonObject::new()
            .text("stickers", self.stickers())
            .text("moves", self.history().played().iter().collect::<Moves>())
            .value("solved", self.is_solved())
            .value("lit", json_list(self.lit().iter()));
        if let Some(index) = self.stage() {
            let stage = JsonObject::new()
                .value("number", index + 1)
                .value("count", self.stages().len())
                .text("name", self.stages()[index].name())
                .text("purpose", self.stages()[index].purpose());
            json = json.value("stage", stage);
        }
        if let Some(hint) = self.shown_hint() {
            json = json.value("hint", hint_json(&hint));
        }
        json.to_string()
    }
}

fn hint_json(hint: &Hint) -> JsonObject {
    let mut json = JsonObject::new().value("level", hint.level()).text("look", hint.look());
    if let Some(why) = hint.why() {
        json = json.text("why", why);
    }
    if let Some(moves) = hint.moves() {
        json = json.text("moves", moves);
    }
    json
}
