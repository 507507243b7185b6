//! Makes untrusted text safe to print on a terminal.

use puzzle_core::is_terminal_control;

/// Replaces each character that a terminal would interpret instead of showing.
pub(crate) fn sanitize(text: &str) -> String {
    let replace = |symbol: char| match symbol {
        '\t' | '\n' | '\r' => ' ',
        _ if is_terminal_control(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(replace).collect()
}
