//! Finds a camera's scans in a file.
//!
//! Their colours start with `#` and have commas between them, so the rules for other inputs would
//! take them for comments and cells. Here a scan is whatever its own parser accepts.

use std::io::BufRead;

use super::csv::{Cells, DELIMITERS, RowSplitter};
use super::error::LineError;
use super::field::InputField;
use super::json::JsonDocument;
use super::limits::MAX_LINE_BYTES;
use super::line_reader::LineReader;
use super::options::ReadOptions;
use super::{classify, cleanup, column, headerless};
use crate::cube::scan::{Readings, ScanError};
use crate::json::value::JsonValue;

/// What a header, or JSON, may call the scans, in order of preference.
pub(super) const NAMES: [&str; 6] = ["colour", "color", "reading", "rgb", "likelihood", "scan"];

/// The readings on a line that has one sticker, a row, a face, or a row of the net.
const PART_LENGTHS: [usize; 7] = [1, 2, 3, 4, 8, 9, 12];

/// Reads colours, or likelihoods.
pub type ScanParser = fn(&str) -> Result<Readings, ScanError>;

/// The index in `names` of `wanted` or, with none, of the first of [`NAMES`] that is there.
pub(super) fn find_name(names: &[impl AsRef<str>], wanted: Option<&str>) -> Option<usize> {
    let called = |known| names.iter().position(|name| column::is_called(name.as_ref(), known));
    if wanted.is_some() { column::find(names, wanted) } else { NAMES.into_iter().find_map(called) }
}

#[derive(Debug)]
pub(super) struct ScanReader {
    parse: ScanParser,
    splitter: RowSplitter,
    /// The column that the header names for the scans, and the one for their labels.
    named: Option<(usize, Option<usize>)>,
    is_past_first_scan: bool,
}

impl ScanReader {
    pub(super) fn new(parse: ScanParser) -> Self {
        Self { parse, splitter: RowSplitter::default(), named: None, is_past_first_scan: false }
    }

    /// The scans of the next record, each with the number of its first line.
    pub(super) fn next<R: BufRead>(
        &mut self,
        lines: &mut LineReader<R>,
        options: &ReadOptions,
    ) -> Option<Vec<(usize, InputField)>> {
        loop {
            let (number, line) = lines.next(MAX_LINE_BYTES)?;
            let refuse = |error| Some(vec![(number, InputField::from_error(error))]);
            let line = match line {
                Ok(line) => cleanup::normalize_spaces(&line),
                Err(error) => return refuse(error),
            };
            if classify::starts_json(&line)
                || line.starts_with('[') && JsonValue::parse(&line).is_some()
            {
                return match JsonDocument::read(number, &line, lines) {
                    Ok(document) => Some(document.scans(self.parse, options)),
                    Err(error) => refuse(error),
                };
            }
            let line = without_comment(&line, options.ids);
            if classify::is_blank(line) || self.try_heading(line, lines, options) {
                continue;
            }
            self.is_past_first_scan = true;
            if let Some(name) = options.column_name().filter(|_| self.named.is_none()) {
                lines.end();
                return refuse(LineError::NoSuchColumn(name.to_owned()));
            }
            return Some(vec![(number, self.field(line, lines, options))]);
        }
    }

    /// Takes `line` as a header or a title, if it is one.
    fn try_heading<R: BufRead>(
        &mut self,
        line: &str,
        lines: &mut LineReader<R>,
        options: &ReadOptions,
    ) -> bool {
        if self.is_past_first_scan || count_values(line) > 3 || self.count_readings(line).is_some()
        {
            return false;
        }
        let names = self.names(line);
        let Some(input) = find_name(&names, options.column_name()) else {
            // Only lines that have arrived are looked at, so a bad one on a pipe fails at once.
            let below = lines.peek(0).map(|next| self.names(next)).unwrap_or_default();
            let is_title = find_name(&below, options.column_name()).is_some();
            return is_title || names.len() > 1 && below.len() >= names.len();
        };
        let label = column::find(&names, Some("id")).or((input > 0).then_some(0));
        self.named = (names.len() > 1 || options.column_name().is_some()).then_some((input, label));
        true
    }

    fn names(&mut self, header: &str) -> Vec<String> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| header.contains(delimiter));
        self.splitter.split(header, delimiter.unwrap_or('\t')).texts
    }

    fn field<R: BufRead>(
        &mut self,
        line: &str,
        lines: &mut LineReader<R>,
        options: &ReadOptions,
    ) -> InputField {
        let (named, label) = self.named.unzip();
        if let Some(input) = options.column_index().or(named) {
            let cells = self.cells(line, input);
            let field = InputField::new(Ok(cells.get(input).to_owned()))
                .reject_empty(LineError::EmptyColumn(input + 1));
            let label = label.flatten().or((input > 0).then_some(0));
            let label = label.map(|index| cells.get(index).to_owned());
            return if options.ids { field.with_label(label) } else { field };
        } else if !options.ids {
            return self.guess(line, lines, 0);
        }
        let (label, rest) = headerless::split_label(line.trim());
        let rest = rest.trim_start().trim_start_matches(DELIMITERS);
        self.guess(rest, lines, 1).reject_empty(LineError::Empty).with_label(Some(label.to_owned()))
    }

    /// The cells of `line`, by the delimiter that puts a scan, or else most values, at `input`.
    fn cells(&mut self, line: &str, input: usize) -> Cells {
        let present = DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
        let splits = present.map(|delimiter| self.splitter.split(line, delimiter));
        let splits = splits.filter(|cells| cells.texts.len() > 1).rev();
        let whole = Cells { texts: vec![line.to_owned()], is_open: false };
        let rank = |text: &str| ((self.parse)(text).is_ok(), count_values(text));
        let is_whole = input == 0 && (self.parse)(line).is_ok();
        splits.max_by_key(|cells| rank(cells.get(input))).filter(|_| !is_whole).unwrap_or(whole)
    }

    /// The scan on a line that has no header, and that comes after `skipped` columns.
    fn guess<R: BufRead>(
        &mut self,
        line: &str,
        lines: &mut LineReader<R>,
        skipped: usize,
    ) -> InputField {
        let line = without_stickers(line);
        if self.is_part(line) {
            return InputField::new(Ok(self.join_parts(line, lines)));
        }
        if (self.parse)(line).is_err() {
            let most = count_values(line) * 2 / 3;
            for delimiter in DELIMITERS {
                let cells = self.splitter.split(line, delimiter);
                let found = cells.non_empty().find(|(_, text)| count_values(text) > most.max(3));
                if let Some((index, text)) = found.filter(|_| cells.width() > 1) {
                    return InputField::new(Ok(text.to_owned()))
                        .with_guessed_column(skipped + index);
                }
            }
        }
        InputField::new(Ok(line.to_owned()))
    }

    /// `first` and the parts after it, up to a whole 3x3x3 or a line that is no part.
    fn join_parts<R: BufRead>(&self, first: &str, lines: &mut LineReader<R>) -> String {
        let mut scan = first.to_owned();
        while self.count_readings(&scan).is_some_and(|count| count < 54) {
            let Some(next) = lines.peek_blocking(0).map(cleanup::normalize_spaces) else { break };
            let next = without_comment(&next, false);
            // A part with a bad reading is taken too, so that the error is that reading's.
            if classify::is_blank(next)
                || self.count_readings(next).is_some() && !self.is_part(next)
            {
                break;
            }
            scan.extend([" ", next]);
            lines.skip(1);
        }
        scan
    }

    fn is_part(&self, line: &str) -> bool {
        self.count_readings(line).is_some_and(|count| PART_LENGTHS.contains(&count))
    }

    /// How many readings `text` has, if all are good.
    fn count_readings(&self, text: &str) -> Option<usize> {
        match (self.parse)(text) {
            Ok(readings) => Some(readings.size().stickers()),
            Err(ScanError::WrongLength { found, .. }) => Some(found),
            Err(_) => None,
        }
    }
}

/// How many words of `text` could be colours or numbers.
fn count_values(text: &str) -> usize {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let is_value = |word: &&str| {
        let digits = word.trim_start_matches("0x");
        word.starts_with(cleanup::is_digit)
            || digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    words.filter(is_value).count()
}

/// `line` without its comment. A `#` right before a word starts one only on a line of prose.
fn without_comment(line: &str, has_label: bool) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let rest = &line[at + 1..];
        let is_prose = !has_label && count_values(rest) == 0;
        rest.chars().next().is_none_or(|next| next == '#' || next.is_whitespace())
            || is_prose && line[..at].trim().is_empty()
    };
    let line = line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at]);
    line.split("//").next().unwrap_or_default()
}

/// `line` without a last cell of stickers, which a file of test cases has for the right answer.
fn without_stickers(line: &str) -> &str {
    let split = line.trim_end().rsplit_once(|symbol| symbol == ' ' || DELIMITERS.contains(&symbol));
    split
        .filter(|(_, last)| cleanup::is_stickers(cleanup::unquoted(last)))
        .map_or(line, |(rest, _)| rest)
}
