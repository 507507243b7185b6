//! What editors and timers put around an input.

/// The pairs of marks that an input may be quoted in.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// `line` without its comment and invisible marks, and with a space for each gap but a tab.
pub(super) fn content(line: &str) -> String {
    let mut plain: String = line.chars().filter_map(plain_space).collect();
    plain.truncate(comment_start(&plain).unwrap_or(plain.len()));
    plain
}

/// The input in `text`, without its quotes, its list number, and a timer's result and date.
pub(super) fn input_of(text: &str) -> String {
    let text = without_list_number(unquoted(text.trim()));
    unquoted(without_date(without_result(text).unwrap_or(text))).replace('\t', " ")
}

pub(super) fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    QUOTES.into_iter().find_map(inside).map_or(text, str::trim)
}

/// Whether `word` is a time as timers show it: `9.87`, `(1:02.34)`, `12.34+` or `DNF(12.34)`.
pub(super) fn is_result(word: &str) -> bool {
    let time = word.trim_matches(['(', ')']);
    let time = time.strip_prefix("DNF").or(time.strip_prefix("DNS")).unwrap_or(time);
    let is_part = |symbol: char| symbol.is_ascii_digit() || ".:+=()".contains(symbol);
    let is_unfinished = word.contains("DN");
    time.chars().all(is_part) && (is_unfinished || time.starts_with(is_digit) && time.contains('.'))
}

/// Whether `text` starts as a date does, with `2024-12-31`, `31.12.2024` or `12/31/24`.
pub(super) fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let is_part = |part: &str| (1..=4).contains(&part.len()) && part.chars().all(is_digit);
    day.split(['-', '.', '/']).map(is_part).eq([true; 3])
}

/// Whether `text` is one word with six symbols, as many of each as a cube has.
pub(super) fn is_stickers(text: &str) -> bool {
    let length = text.chars().take(55).count();
    let is_a_sixth = |symbol: char| symbol != ' ' && 6 * text.matches(symbol).count() == length;
    matches!(length, 24 | 54) && text.chars().all(is_a_sixth)
}

fn plain_space(symbol: char) -> Option<char> {
    match symbol {
        // A byte-order mark can start any line of files that were joined; 0x1a ends a DOS file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        _ if symbol.is_whitespace() && symbol != '\t' => Some(' '),
        _ => Some(symbol),
    }
}

fn comment_start(line: &str) -> Option<usize> {
    let text = line.trim_start();
    if is_stickers(text.trim_end()) {
        return None;
    } else if text.starts_with('#') || text.starts_with("//") && !text.starts_with("///") {
        return Some(0);
    }
    // Among other symbols, several of them may be stickers.
    let is_lone = line.find('#') == line.rfind('#');
    let is_gap = [' ', '\t'];
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    marks
        .find(|&at| line[..at].ends_with(is_gap) && (is_lone || line[at + 1..].starts_with(is_gap)))
}

/// Drops the `12.`, `12)` or `12:` of a numbered list, but leaves `1.5` for the parser to refuse.
fn without_list_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(is_digit);
    match after_digits.strip_prefix(['.', ')', ':']) {
        Some(rest) if after_digits.len() < text.len() && rest.starts_with(|c| !is_digit(c)) => {
            rest.trim_start()
        }
        _ => text,
    }
}

/// The moves after a result and its `[remark]`, if `text` starts with one.
fn without_result(text: &str) -> Option<&str> {
    let (result, rest) = text.split_at(text.find([' ', '\t', '['])?);
    let rest = match rest.strip_prefix('[') {
        Some(remark) => remark.split_once(']')?.1.trim_start_matches(')'),
        None => rest,
    };
    let moves = rest.trim_start();
    (is_result(result) && moves.starts_with(char::is_alphabetic)).then_some(moves)
}

/// Drops the `@2024-12-31 23:59:59` that ends a timer's line.
fn without_date(text: &str) -> &str {
    match text.rsplit_once('@') {
        Some((moves, date)) if is_date(date) => moves.trim_end(),
        _ => text,
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}
