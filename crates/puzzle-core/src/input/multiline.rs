//! Joins a record's lines, where a quoted cell, a timer's `[comment]` or a `/* */` spans several.

use std::io::BufRead;

use super::csv::{self, DELIMITERS, RowSplitter};
use super::limits::MAX_LINE_BYTES;
use super::line_reader::LineReader;
use super::{cleanup, timer_export};

/// A record has no more lines than this, which bounds the work that stray quotes can cause.
const MAX_RECORD_LINES: usize = 200;

/// What the next line does to a record that is open.
enum Continuation {
    Continues,
    Closes,
    /// The opening mark was a stray one, so each line is a record of its own.
    Cancels,
}

/// `line`, which is not a row under a header, joined to the lines that continue it.
///
/// Only lines that have arrived are looked at, so a bad line on a pipe gets its error at once.
pub(super) fn join_line<R: BufRead>(
    line: String,
    lines: &mut LineReader<R>,
    splitter: &mut RowSplitter,
) -> String {
    let bare = cleanup::without_comments(&line);
    let joined = if cleanup::is_stickers(line.trim()) {
        None
    } else if timer_export::has_open_comment(&line) {
        join(&line, " ", lines, false, |record, next| match timer_export::after_solve_time(next) {
            Some(_) => Continuation::Cancels,
            None if next.contains(']') && !timer_export::has_open_comment(record) => {
                Continuation::Closes
            }
            None => Continuation::Continues,
        })
    } else if bare.contains("/*") {
        join(&line, " ", lines, false, |_, next| {
            if next.contains("*/") { Continuation::Closes } else { Continuation::Continues }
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
pub(super) fn join_quoted_row<R: BufRead>(
    line: &str,
    delimiter: char,
    lines: &mut LineReader<R>,
    splitter: &mut RowSplitter,
) -> Option<String> {
    join(line, "\n", lines, true, quote_effect(delimiter, splitter))
}

fn quote_effect(
    delimiter: char,
    splitter: &mut RowSplitter,
) -> impl FnMut(&str, &str) -> Continuation {
    move |record, next| match csv::after_closing_quote(next) {
        Some(after) if after != delimiter && after != '\n' => Continuation::Cancels,
        Some(_) if !splitter.split(record, delimiter).is_open => Continuation::Closes,
        _ => Continuation::Continues,
    }
}

/// Adds lines to `first` until one closes it. `effect` is given the record so far, and that line.
fn join<R: BufRead>(
    first: &str,
    separator: &str,
    lines: &mut LineReader<R>,
    may_block: bool,
    mut effect: impl FnMut(&str, &str) -> Continuation,
) -> Option<String> {
    let mut record = first.to_owned();
    for taken in 0..MAX_RECORD_LINES {
        let next = cleanup::normalize_spaces(if may_block {
            lines.peek_blocking(taken)
        } else {
            lines.peek(taken)
        }?);
        record.extend([separator, &next]);
        match effect(&record, &next) {
            _ if record.len() > MAX_LINE_BYTES => break,
            Continuation::Continues => {}
            Continuation::Cancels => break,
            Continuation::Closes => {
                lines.skip(taken + 1);
                return Some(record);
            }
        }
    }
    None
}
