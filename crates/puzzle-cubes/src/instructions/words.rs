use alloc::format;
use alloc::string::String;

use crate::model::{Amount, Turn};

/// One turn in words, such as `Turn right face counterclockwise`.
pub fn describe(turn: Turn) -> String {
    format!("Turn {} face {}", turn.face.name(), amount_name(turn.amount))
}

pub(super) fn amount_name(amount: Amount) -> &'static str {
    match amount {
        Amount::Clockwise => "clockwise",
        Amount::Half => "half",
        Amount::Counterclockwise => "counterclockwise",
    }
}
