//! What moves and stickers agree on about pasted text.

/// Whether `symbol` shows as a gap or as nothing, like a byte-order mark or an emoji's selector.
pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
        )
}
