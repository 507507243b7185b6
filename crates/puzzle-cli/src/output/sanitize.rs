//! Makes untrusted text safe to print on a terminal.

/// Replaces each character that a terminal would interpret instead of showing.
pub(crate) fn sanitize(text: &str) -> String {
    let replace = |symbol: char| match symbol {
        '\t' | '\n' | '\r' => ' ',
        _ if is_terminal_control(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(replace).collect()
}

/// Control characters, and those that change the direction of the text.
pub(super) fn is_terminal_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
