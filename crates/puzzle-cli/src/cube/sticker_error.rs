//! Explains why stickers are not a legal cube, with a marked net and possible repairs.

use std::fmt::Write as _;

use puzzle_core::cube::{Drawing, Face, Order, Repair, StickerError, Stickers};
use serde_json::{Value, json};

use super::format_state::indices_json;
use crate::output::{Failure, sanitize};

/// `entered` is the text `typed`, as read in `order`.
pub(super) fn to_failure(
    error: StickerError,
    entered: &Stickers,
    typed: &str,
    order: Order,
) -> Failure {
    // A reordering assumes that the stickers were typed in the standard order.
    let applies = |repair: &Repair| order == Order::STANDARD || !repair.is_reordering();
    let repairs: Vec<Repair> = entered.repairs().filter(applies).collect();
    let net = Drawing::new(entered).marked(error.stickers());
    let legend: Vec<String> = (entered.key().into_iter().zip(Face::ALL))
        .filter(|&(symbol, _)| !entered.showing(symbol).is_empty())
        .map(|(symbol, face)| format!("{symbol:?} {}", face.name()))
        .collect();
    let mut text = net.ansi().to_string();
    if !legend.is_empty() {
        let _ = write!(text, "\nColours: {}.", legend.join(", "));
    }
    if !repairs.is_empty() {
        text += "\nIf it was entered wrongly, any one of these repairs gives a legal cube:";
    }
    for repair in &repairs {
        let repaired: String = repair.stickers().in_order(order).collect();
        let _ = write!(text, "\n  {}  {repair}", sanitize(&repaired));
    }
    let mut failure = Failure::from(error);
    failure.0.message.extend(other_reading_hint(typed, entered, &repairs));
    failure
        .with_explanation(text)
        .with_field("marked", indices_json(error.stickers()))
        .with_field("repairs", repairs.iter().map(repair_json).collect::<Value>())
}

fn repair_json(repair: &Repair) -> Value {
    json!({
        "kind": repair.kind(),
        "message": repair.to_string(),
        "changed": indices_json(repair.changed()),
        "stickers": repair.stickers().to_string(),
    })
}

/// The end of the message, if the stickers are legal in another order or with faces turned.
fn other_reading_hint(typed: &str, entered: &Stickers, repairs: &[Repair]) -> Option<String> {
    let is_legal = |&order: &Order| {
        Stickers::parse_in_order(typed, Some(entered.size()), order)
            .is_ok_and(|all| all.checked().is_ok())
    };
    match Order::COMMON.iter().copied().find(is_legal) {
        Some(order) => Some(format!("; but it is a legal cube with --order {order}")),
        None => (repairs.iter().find(|repair| repair.turns_several_faces()))
            .map(|repair| format!("; but it is a legal cube with several faces turned: {repair}")),
    }
}
