//! A solution as JSON, which the command prints and C is given.

use alloc::string::{String, ToString};

use super::goals::{Goal, PieceSet};
use super::layers::{Stage, Step};
use super::{Layers, Moves, Solution};
use crate::json::writer::{JsonObject, json_list, json_text};

impl Solution {
    /// A JSON object with `solution`, `length`, `optimal`, `lower_bound` and `cut_short`. Where they
    /// apply, it has `turns`, `auf`, `cost`, `face`, `slot`, `stages`, `seconds` and `actions` too.
    pub fn to_json(&self) -> String {
        let mut json = JsonObject::new()
            .text("solution", self)
            .value("length", self.length())
            .value("optimal", self.is_optimal())
            .value("lower_bound", self.lower_bound())
            .value("cut_short", self.was_cut_short());
        if !self.stages().is_empty()
            || self.moves().iter().any(|step| step.layers() != Layers::Face)
        {
            json = json.text("turns", self.iter().collect::<Moves>());
        }
        if self.auf() != [None; 2] {
            json = json.value("auf", self.auf_json());
        }
        if let Some(cost) = self.cost() {
            json = json.value("cost", cost);
        }
        if let Some(face) = self.goal().and_then(Goal::face) {
            json = json.text("face", face);
        }
        if let Some(goal) = self.goal().filter(|goal| goal.slots() != PieceSet::NONE) {
            json = json.text("slot", goal.slots());
        }
        if !self.stages().is_empty() {
            json = json.value("stages", json_list(self.stages().iter().map(stage_json)));
        }
        if let Some(plan) = self.plan() {
            json = plan.add_to(json);
        }
        json.to_string()
    }

    /// The free turns before and after, each empty if there is none.
    pub(in crate::cube) fn auf_json(&self) -> String {
        json_list(self.auf().map(|turn| json_text(turn.into_iter().collect::<Moves>())))
    }
}

fn stage_json(stage: &Stage) -> JsonObject {
    JsonObject::new()
        .text("name", stage.name())
        .text("moves", stage.moves())
        .text("purpose", stage.purpose())
        .value("steps", json_list(stage.steps().iter().map(step_json)))
}

fn step_json(step: &Step) -> JsonObject {
    let json = JsonObject::new()
        .text("look", step.look())
        .text("moves", step.moves())
        .text("why", step.why());
    step.sequence().into_iter().fold(json, |json, name| json.text("sequence", name))
}
