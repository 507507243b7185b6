//! Formatting for messages.

use std::fmt::Display;

/// An engine's message, with a capital and a full stop.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `1 move` or `2 moves`.
pub(crate) fn count_moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
