use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::action::Action;
use crate::cube::Moves;
use crate::json::writer::{JsonObject, json_list};

/// What a robot is to do, from its first state to one in which it may stop.
///
/// It prints as the names of its actions, with commas between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(pub(super) Vec<Action>);

impl Plan {
    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.0
    }

    /// How long they take in all.
    pub fn seconds(&self) -> f64 {
        // To the nanosecond, so that 0.1 and 0.2 come to 0.3.
        let nanoseconds = self.0.iter().map(|action| action.seconds * 1e9).sum::<f64>();
        (nanoseconds + 0.5) as u128 as f64 / 1e9
    }

    /// All that they do to the cube, as seen from the robot's front, with its rotations.
    pub fn moves(&self) -> Moves {
        self.0.iter().flat_map(Action::moves).collect()
    }

    /// A JSON object with `seconds` and `actions`, each of which has `name`, `moves` and `seconds`.
    pub fn to_json(&self) -> String {
        self.add_to(JsonObject::new()).to_string()
    }

    pub(in crate::cube) fn add_to(&self, json: JsonObject) -> JsonObject {
        let actions = self.0.iter().map(|Action { name, written, seconds, .. }| {
            JsonObject::new().text("name", name).text("moves", written).value("seconds", seconds)
        });
        json.value("seconds", self.seconds()).value("actions", json_list(actions))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Action::name).collect::<Vec<_>>().join(", "))
    }
}
