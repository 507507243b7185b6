//! Guesses what a piece of text is: an input, a number, prose, a title or JSON.

use super::csv::DELIMITERS;
use super::{cleanup, timer_export};

/// A word of this length is taken for the stickers of a cube, and not for one move, number or face.
const MIN_CUBE_CHARS: usize = 20;

/// Whether some puzzle would take `text` for an input, valid or not.
pub(super) fn is_input(text: &str) -> bool {
    let text = cleanup::bare_input(cleanup::without_hash_comment(text));
    !text.is_empty() && (numbers(&text).is_some() || text.starts_with("size=") || is_cube(&text))
}

/// Whether `text` is an input of more than one move, number or face.
pub(super) fn is_multi_item_input(text: &str) -> bool {
    has_several_items(text) && !is_number_or_time(text) && is_input(text)
}

#[cfg(feature = "cube")]
fn is_cube(text: &str) -> bool {
    // Prose can have about as many letters as a cube has stickers, but has more different ones.
    let has_few_symbols = || {
        let mut symbols: Vec<_> = puzzle_cubes::without_comments(text).take(200).collect();
        symbols.sort_unstable();
        symbols.dedup();
        symbols.len() <= 10
    };
    is_moves(text) || has_few_symbols() && crate::cube::Input::is_stickers(text, None)
}

#[cfg(not(feature = "cube"))]
fn is_cube(text: &str) -> bool {
    cleanup::is_stickers(text)
}

#[cfg(feature = "cube")]
fn is_moves(text: &str) -> bool {
    let has_letters = puzzle_cubes::without_comments(text).any(char::is_alphabetic);
    has_letters && crate::cube::Cube::from_moves(text).is_ok()
}

#[cfg(not(feature = "cube"))]
fn is_moves(_: &str) -> bool {
    false
}

/// Whether `text` is ordinary words, such as a title or a column's name.
pub(super) fn is_prose(text: &str) -> bool {
    let bare = cleanup::without_comments(text);
    let words = bare.split_whitespace();
    let (moves, count) = (words.clone().filter(|word| is_moves(word)).count(), words.count());
    !is_input(text) && (moves < 2 || 2 * moves < count)
}

/// Whether `text` is a note after a scramble, and not the rest of a scramble that has a typo.
pub(super) fn is_note(text: &str) -> bool {
    is_prose(text)
        && text
            .split(' ')
            .any(|word| word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 2)
}

/// Whether `line` may be a title, if a header follows it.
pub(super) fn is_title(line: &str) -> bool {
    let text = line.trim().trim_matches(DELIMITERS);
    // Such as F2L, BLD or 2024, which are inputs too.
    let is_short_name =
        matches!(text.len(), 3 | 4) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_short_name || !timer_export::is_entry(line) && is_prose(text) && !contains_input(line)
}

/// Whether some part of `line` between any delimiters is an input of several items.
pub(super) fn contains_input(line: &str) -> bool {
    line.split(DELIMITERS).any(|part| is_multi_item_input(cleanup::unquoted(part.trim())))
}

/// Whether `line` has nothing but a spreadsheet's empty cells, or a fence or a rule of Markdown.
pub(super) fn is_blank(line: &str) -> bool {
    let fence = line.trim().strip_prefix("```");
    let is_rule = line.contains("--")
        && line.contains('|')
        && line.chars().all(|symbol| "|-: ".contains(symbol));
    let is_empty = |cell: &str| matches!(cell.trim(), "" | "\"\"");
    fence.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_lowercase()))
        || is_rule
        || line.split(['\t', ';', ',']).all(is_empty)
}

/// Whether `text` could be a column's name. A short one, such as `mix`, may be moves as well.
pub(super) fn is_column_name(text: &str) -> bool {
    let is_one_word =
        text.starts_with(char::is_alphabetic) && text.chars().skip(1).all(char::is_lowercase);
    !is_number_or_time(text) && (is_prose(text) || is_one_word && text.len() < MIN_CUBE_CHARS)
}

/// The integers in `text`, if it has nothing else but separators and brackets.
pub(super) fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;[](){}".contains(symbol));
    let numbers: Option<Vec<_>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}

/// Whether `text` is more than one move, number or face.
pub(super) fn has_several_items(text: &str) -> bool {
    text.contains([' ', ',']) || text.chars().count() >= MIN_CUBE_CHARS
}

/// Whether `text` is a number, a time or a date.
pub(super) fn is_number_or_time(text: &str) -> bool {
    let digits = text.trim_end_matches(['.', ')', ':']);
    let is_number = (1..MIN_CUBE_CHARS).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number || timer_export::is_solve_time(text) || timer_export::is_date(text)
}

/// Whether `line` starts JSON, and not a stack in brackets or a commutator.
pub(super) fn starts_json(line: &str) -> bool {
    let is_blank = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
    let text = line.trim_matches(is_blank);
    let inside = text.trim_start_matches(|symbol| matches!(symbol, '[' | '{') || is_blank(symbol));
    text.starts_with(['[', '{'])
        && (inside.is_empty() || inside.starts_with('"'))
        && !cleanup::is_stickers(text)
}
