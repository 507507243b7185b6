//! Records that go on in the next lines: in a quoted cell, a timer's remark or a `/* */` comment.

use std::io::BufRead;

use super::csv::{self, DELIMITERS, Splitter};
use super::decode::LineReader;
use super::{MAX_LINE_BYTES, tidy, timer};

/// A record has no more lines than this, which bounds the work that stray quotes can cause.
const MOST_LINES: usize = 200;

/// What the next line does to a record that is open.
enum Effect {
    GoesOn,
    Closes,
    /// The record was never meant to go on, and the lines after its first are records of their own.
    Refutes,
}

/// `line`, which is no row under a header, with the lines that it goes on in.
///
/// Only lines that have arrived count, so a robot's bad line gets its error at once.
pub(super) fn of_line<R: BufRead>(
    line: String,
    lines: &mut LineReader<R>,
    splitter: &mut Splitter,
) -> String {
    let bare = tidy::without_comments(&line);
    let joined = if tidy::is_stickers(line.trim()) {
        None
    } else if timer::has_open_remark(&line) {
        join(&line, " ", lines, false, |record, next| match timer::after_result(next) {
            Some(_) => Effect::Refutes,
            None if next.contains(']') && !timer::has_open_remark(record) => Effect::Closes,
            None => Effect::GoesOn,
        })
    } else if bare.contains("/*") {
        join(&line, " ", lines, false, |_, next| {
            if next.contains("*/") { Effect::Closes } else { Effect::GoesOn }
        })
    } else if bare.contains('"') {
        let open = DELIMITERS.into_iter().find(|&delimiter| {
            bare.contains(delimiter) && splitter.split(&bare, delimiter).is_open
        });
        let open = open.or_else(|| splitter.split(&bare, ',').is_open.then_some(','));
        open.and_then(|delimiter| {
            join(&line, "\n", lines, false, quote_effect(delimiter, splitter))
        })
    } else {
        None
    };
    joined.unwrap_or(line)
}

/// The row that `line` starts with an open quote, unless that is a stray one.
pub(super) fn of_row<R: BufRead>(
    line: &str,
    delimiter: char,
    lines: &mut LineReader<R>,
    splitter: &mut Splitter,
) -> Option<String> {
    join(line, "\n", lines, true, quote_effect(delimiter, splitter))
}

fn quote_effect(delimiter: char, splitter: &mut Splitter) -> impl FnMut(&str, &str) -> Effect {
    move |record, next| match csv::after_closing_quote(next) {
        Some(after) if after != delimiter && after != '\n' => Effect::Refutes,
        Some(_) if !splitter.split(record, delimiter).is_open => Effect::Closes,
        _ => Effect::GoesOn,
    }
}

/// Adds lines to `first` until one closes it. `effect` is given the record so far, and that line.
fn join<R: BufRead>(
    first: &str,
    gap: &str,
    lines: &mut LineReader<R>,
    waits: bool,
    mut effect: impl FnMut(&str, &str) -> Effect,
) -> Option<String> {
    let mut record = first.to_owned();
    for taken in 0..MOST_LINES {
        let next =
            tidy::plain_spaces(if waits { lines.await_line(taken) } else { lines.peek(taken) }?);
        record.extend([gap, &next]);
        match effect(&record, &next) {
            _ if record.len() > MAX_LINE_BYTES => break,
            Effect::GoesOn => {}
            Effect::Refutes => break,
            Effect::Closes => {
                lines.skip(taken + 1);
                return Some(record);
            }
        }
    }
    None
}
