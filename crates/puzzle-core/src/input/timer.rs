//! The lists that timers write: `3. 12.34[remark]   R U R'   date   puzzle`.

use super::puzzle;
use super::tidy::{self, is_digit};

/// What csTimer and `CubeDesk` put between the parts of an entry, at the least.
const WIDE_GAP: &str = "   ";

/// Whether `line` is the first of a timer's export, in any language.
pub(super) fn is_heading(line: &str) -> bool {
    ["csTimer", "CubeDesk"].iter().any(|timer| line.contains(timer))
}

/// What follows the list number, the result and the remark of an entry, if `line` is one.
pub(super) fn after_result(line: &str) -> Option<&str> {
    let rest = from_remark(line)?;
    let rest = match rest.strip_prefix('[') {
        Some(remark) => after_remark(remark)?,
        None => rest,
    };
    Some(rest.trim_start())
        .filter(|moves| moves.starts_with(|first: char| first.is_alphabetic() || first == '('))
}

/// Whether `line` is an entry, or the start of one.
pub(super) fn is_entry(line: &str) -> bool {
    after_result(line).is_some() || has_open_remark(line)
}

/// Whether `line` starts an entry whose remark may go on in the next line.
pub(super) fn has_open_remark(line: &str) -> bool {
    from_remark(line).filter(|rest| rest.starts_with('[')).is_some_and(|remark| {
        let has_ended = after_remark(&remark[1..]).is_some_and(|rest| rest.starts_with(WIDE_GAP));
        !has_ended && remark.matches('[').count() > remark.matches(']').count()
    })
}

fn from_remark(line: &str) -> Option<&str> {
    let text = tidy::without_list_number(line.trim());
    let (result, rest) = text.split_at(text.find([' ', '['])?);
    (is_result(result) && !is_date(result)).then_some(rest)
}

/// A remark may hold any brackets, so the gap after it is the surer sign of its end.
fn after_remark(remark: &str) -> Option<&str> {
    let ends =
        || remark.match_indices(']').map(|(at, _)| (at, remark[at + 1..].trim_start_matches(')')));
    let is_balanced =
        |at: usize| remark[..at].matches('[').count() == remark[..at].matches(']').count();
    let end = ends().rfind(|(_, rest)| rest.starts_with(WIDE_GAP));
    end.or_else(|| ends().take(64).find(|&(at, _)| is_balanced(at)))
        .or_else(|| ends().next())
        .map(|(_, rest)| rest)
}

/// The scramble that `text` starts with, and the puzzle if that is named after it.
///
/// The scramble ends at a date, at the name of a puzzle, or at a note after a wide gap.
pub(super) fn scramble_and_puzzle(
    text: &str,
    is_note: impl Fn(&str) -> bool,
) -> (&str, Option<&str>) {
    let mut starts =
        text.match_indices(' ').map(|(at, _)| at + 1).filter(|&at| !text[at..].starts_with(' '));
    let end = starts.find(|&at| {
        let word = text[at..].split(' ').next().unwrap_or_default();
        let part = || text[at..].split(WIDE_GAP).next().unwrap_or_default();
        is_date(word.trim_start_matches('@'))
            || !word.starts_with("//") && text[..at].ends_with(WIDE_GAP) && is_note(part())
            || word.len() == text.len() - at && word.contains('x') && puzzle::is_known(word)
    });
    let (scramble, rest) = text.split_at(end.unwrap_or(text.len()));
    let last_word = rest.rsplit(' ').next().filter(|_| !rest.contains(WIDE_GAP) && is_date(rest));
    let named =
        rest.split(WIDE_GAP).map(str::trim).chain(last_word).find(|part| puzzle::is_known(part));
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
pub(super) fn is_result(word: &str) -> bool {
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
