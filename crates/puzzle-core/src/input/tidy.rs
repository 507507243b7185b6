//! What editors, spreadsheets and timers put around an input.

/// The input on a line, which is empty for a blank line or a comment.
pub(super) fn input_of(line: &str) -> String {
    let plain: String = line.chars().filter_map(plain_space).collect();
    let text = unquoted(without_comment(plain.trim()));
    unquoted(without_list_number(text)).to_owned()
}

fn plain_space(symbol: char) -> Option<char> {
    match symbol {
        // A byte-order mark can start any line of files that were joined; 0x1a ends a DOS file.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    }
}

fn without_comment(text: &str) -> &str {
    if text.starts_with('#') {
        return "";
    }
    text.split_once(" # ").map_or(text, |(input, _)| input.trim_end())
}

fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(inside).map_or(text, str::trim)
}

/// Drops the `12.` or `12)` of a numbered list, but leaves `1.5` for the parser to refuse.
fn without_list_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest)
            if after_digits.len() < text.len()
                && rest.starts_with(|symbol: char| !symbol.is_ascii_digit()) =>
        {
            rest.trim_start()
        }
        _ => text,
    }
}
