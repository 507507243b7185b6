//! The lists that timers write: `3. 12.34[comment]   R U R'   date   puzzle`.

use super::cleanup::{self, is_digit};
use super::puzzle_name;

/// What csTimer and `CubeDesk` put between the parts of an entry, at the least.
const PART_SEPARATOR: &str = "   ";

/// Whether `line` is the first of a timer's export, in any language.
pub(super) fn is_heading(line: &str) -> bool {
    ["csTimer", "CubeDesk"].iter().any(|timer| line.contains(timer))
}

/// What follows the list number, the time and the comment of an entry, if `line` is one.
pub(super) fn after_solve_time(line: &str) -> Option<&str> {
    let rest = comment_and_rest(line)?;
    let rest = match rest.strip_prefix('[') {
        Some(comment) => after_comment(comment)?,
        None => rest,
    };
    Some(rest.trim_start())
        .filter(|moves| moves.starts_with(|first: char| first.is_alphabetic() || first == '('))
}

/// Whether `line` is an entry, or the start of one.
pub(super) fn is_entry(line: &str) -> bool {
    after_solve_time(line).is_some() || has_open_comment(line)
}

/// Whether `line` starts an entry whose comment may continue in the next line.
pub(super) fn has_open_comment(line: &str) -> bool {
    comment_and_rest(line).filter(|rest| rest.starts_with('[')).is_some_and(|comment| {
        let has_ended =
            after_comment(&comment[1..]).is_some_and(|rest| rest.starts_with(PART_SEPARATOR));
        !has_ended && comment.matches('[').count() > comment.matches(']').count()
    })
}

/// What follows the list number and the time, starting with the comment if there is one.
fn comment_and_rest(line: &str) -> Option<&str> {
    let text = cleanup::without_list_number(line.trim());
    let (result, rest) = text.split_at(text.find([' ', '['])?);
    (is_solve_time(result) && !is_date(result)).then_some(rest)
}

/// What follows the `]` that ends `comment`.
///
/// A comment may hold any brackets, so a `]` before a [`PART_SEPARATOR`] is preferred.
fn after_comment(comment: &str) -> Option<&str> {
    let ends = || {
        comment.match_indices(']').map(|(at, _)| (at, comment[at + 1..].trim_start_matches(')')))
    };
    let is_balanced =
        |at: usize| comment[..at].matches('[').count() == comment[..at].matches(']').count();
    let end = ends().rfind(|(_, rest)| rest.starts_with(PART_SEPARATOR));
    end.or_else(|| ends().take(64).find(|&(at, _)| is_balanced(at)))
        .or_else(|| ends().next())
        .map(|(_, rest)| rest)
}

/// The scramble that `text` starts with, and the puzzle if that is named after it.
///
/// The scramble ends at a date, at the name of a puzzle, or at a note after a [`PART_SEPARATOR`].
pub(super) fn scramble_and_puzzle(
    text: &str,
    is_note: impl Fn(&str) -> bool,
) -> (&str, Option<&str>) {
    let mut starts =
        text.match_indices(' ').map(|(at, _)| at + 1).filter(|&at| !text[at..].starts_with(' '));
    let end = starts.find(|&at| {
        let word = text[at..].split(' ').next().unwrap_or_default();
        let part = || text[at..].split(PART_SEPARATOR).next().unwrap_or_default();
        is_date(word.trim_start_matches('@'))
            || !word.starts_with("//") && text[..at].ends_with(PART_SEPARATOR) && is_note(part())
            || word.len() == text.len() - at && word.contains('x') && puzzle_name::is_known(word)
    });
    let (scramble, rest) = text.split_at(end.unwrap_or(text.len()));
    let last_word =
        rest.rsplit(' ').next().filter(|_| !rest.contains(PART_SEPARATOR) && is_date(rest));
    let named = rest
        .split(PART_SEPARATOR)
        .map(str::trim)
        .chain(last_word)
        .find(|part| puzzle_name::is_known(part));
    (scramble.trim_end(), named)
}

/// Drops the `@2024-12-31 23:59:59` that ends a line.
pub(super) fn without_date(text: &str) -> &str {
    match text.rsplit_once('@') {
        Some((moves, date)) if is_date(date) => moves.trim_end(),
        _ => text,
    }
}

/// Whether `word` is a time as timers show it: `9.87`, `(1:02.34)`, `12.34+` or `DNF(12.34)`.
pub(super) fn is_solve_time(word: &str) -> bool {
    let time = word.trim_matches(['(', ')']);
    let time = time.strip_prefix("DNF").or(time.strip_prefix("DNS")).unwrap_or(time);
    let is_part = |symbol: char| symbol.is_ascii_digit() || ".:+=()".contains(symbol);
    let is_unfinished = word.contains("DN");
    time.chars().all(is_part) && (is_unfinished || time.starts_with(is_digit) && time.contains('.'))
}

/// Whether `text` starts as a date does, with `2024-12-31`, `31.12.2024` or `12/31/24`.
pub(super) fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',']).next().unwrap_or_default();
    let is_part = |part: &str| (1..=4).contains(&part.len()) && part.chars().all(is_digit);
    day.split(['-', '.', '/']).map(is_part).eq([true; 3])
}

/// Whether `text` starts as a time of day does, with `6:02`.
pub(super) fn is_time_of_day(text: &str) -> bool {
    let after_hour = text.trim_start_matches(is_digit);
    after_hour.len() < text.len()
        && after_hour.strip_prefix(':').is_some_and(|rest| rest.starts_with(is_digit))
}
