//! What a piece of text looks like: an input, a figure or words.

use super::csv::DELIMITERS;
use super::{tidy, timer};

/// A word as long as this is a whole cube, and not one move, number or face.
const LONG_WORD: usize = 20;

/// Whether some puzzle would take `text` for an input, right or wrong.
pub(super) fn is_input(text: &str) -> bool {
    let text = tidy::input_of(tidy::without_hash_comment(text));
    !text.is_empty() && (numbers(&text).is_some() || text.starts_with("size=") || is_cube(&text))
}

/// Whether `text` is an input of more than one move, number or face.
pub(super) fn is_whole_input(text: &str) -> bool {
    is_whole(text) && !is_figure(text) && is_input(text)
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
    tidy::is_stickers(text)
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

/// Whether `text` is words that mean something to people, such as a title or a column's name.
pub(super) fn is_words(text: &str) -> bool {
    let bare = tidy::without_comments(text);
    let words = bare.split_whitespace();
    let (moves, count) = (words.clone().filter(|word| is_moves(word)).count(), words.count());
    !is_input(text) && (moves < 2 || 2 * moves < count)
}

/// Whether `text` is a note after a scramble, and not the end of one with a slip.
pub(super) fn is_note(text: &str) -> bool {
    is_words(text)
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
    is_short_name || !timer::is_entry(line) && is_words(text) && !has_an_input(line)
}

/// Whether some part of `line` between any delimiters is a whole input.
pub(super) fn has_an_input(line: &str) -> bool {
    line.split(DELIMITERS).any(|part| is_whole_input(tidy::unquoted(part.trim())))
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
pub(super) fn is_name(text: &str) -> bool {
    let is_one_word =
        text.starts_with(char::is_alphabetic) && text.chars().skip(1).all(char::is_lowercase);
    !is_figure(text) && (is_words(text) || is_one_word && text.len() < LONG_WORD)
}

/// The integers that are all of `text`, but for punctuation.
pub(super) fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;[](){}".contains(symbol));
    let numbers: Option<Vec<_>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}

/// Whether `text` is more than one move, number or face.
pub(super) fn is_whole(text: &str) -> bool {
    text.contains([' ', ',']) || text.chars().count() >= LONG_WORD
}

/// Whether `text` is a number, a time or a date.
pub(super) fn is_figure(text: &str) -> bool {
    let digits = text.trim_end_matches(['.', ')', ':']);
    let is_number =
        (1..LONG_WORD).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number || timer::is_result(text) || timer::is_date(text)
}
