//! Groups lines into records: a line, a row of a table, or a JSON document.
//!
//! Comments, titles and headers are taken out here.

use std::io::BufRead;
use std::mem;

use super::csv::{Cells, DELIMITERS, RowSplitter};
use super::error::LineError;
use super::header::{HeaderRow, Row};
use super::json::JsonDocument;
use super::limits::MAX_LINE_BYTES;
use super::line_reader::LineReader;
use super::options::ReadOptions;
use super::warning::LineWarning;
use super::{classify, cleanup, headerless, multiline, timer_export};

/// A title, or a timer's statistics, has no more lines than this.
const MAX_TITLE_LINES: usize = 100;

pub(super) enum Record<'a> {
    /// A line with no header above it.
    Line(String),
    Row(&'a HeaderRow, Row),
    Json(JsonDocument),
}

#[derive(Debug)]
pub(super) struct RecordReader<R> {
    pub(super) lines: LineReader<R>,
    splitter: RowSplitter,
    header: Option<HeaderRow>,
    is_past_first_record: bool,
    /// A warning for the next row.
    warning: Option<LineWarning>,
}

impl<R: BufRead> RecordReader<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            lines: LineReader::new(reader),
            splitter: RowSplitter::default(),
            header: None,
            is_past_first_record: false,
            warning: None,
        }
    }

    /// The next record, and the number of its first line.
    pub(super) fn next(
        &mut self,
        options: &ReadOptions,
    ) -> Option<(usize, Result<Record<'_>, LineError>)> {
        loop {
            let (number, line) = match self.lines.next(MAX_LINE_BYTES)? {
                (number, Ok(line)) => (number, line),
                (number, Err(error)) => return Some((number, Err(error))),
            };
            if self.header.is_none() && classify::starts_json(&line) {
                self.is_past_first_record = true;
                let document = JsonDocument::read(number, &line, &mut self.lines);
                return Some((number, document.map(Record::Json)));
            } else if line.len() > MAX_LINE_BYTES {
                return Some((number, Err(LineError::TooLong)));
            }
            let mut line = cleanup::normalize_spaces(&line);
            if self.header.is_none() && !cleanup::is_comment(&line) {
                line = multiline::join_line(line, &mut self.lines, &mut self.splitter);
            }
            let is_skipped = classify::is_blank(&line)
                || self.try_set_header(&line, options)
                || self.is_comment(&line, options)
                || self.try_skip_title(&line, None, options);
            if !is_skipped {
                self.is_past_first_record = true;
                return Some((number, self.record(line, options)));
            }
        }
    }

    fn record(&mut self, line: String, options: &ReadOptions) -> Result<Record<'_>, LineError> {
        let header = self.header.take().filter(|header| !header.is_provisional);
        match (
            header.or_else(|| HeaderRow::from_column_number(&line, options, &mut self.splitter)),
            options.column_name(),
        ) {
            (Some(header), _) if options.ids && header.names.len() == 1 => {
                self.header = Some(header);
                Ok(Record::Line(line))
            }
            (Some(mut header), _) => {
                let row = self.row(line, &mut header);
                Ok(Record::Row(self.header.insert(header), row))
            }
            (None, Some(name)) => {
                self.lines.end();
                Err(LineError::NoSuchColumn(name.to_owned()))
            }
            (None, _) => Ok(Record::Line(line)),
        }
    }

    /// Makes `line` the header, if it is one.
    fn try_set_header(&mut self, line: &str, options: &ReadOptions) -> bool {
        let Some(new) = self.parse_header(line, 0, options) else { return false };
        // A title may have a name in it too, as in `Scrambles, week 3`.
        if !self.is_past_first_record && self.try_skip_title(line, Some(&new), options) {
            return true;
        }
        match &self.header {
            Some(old) if old.names == new.names => return true,
            _ if self.is_past_first_record && new.delimiter.is_none() => return false,
            Some(old) if old.names.len() > 1 => {
                if !old.is_replaced_by(&new, line, &mut self.splitter) {
                    return false;
                }
                self.warning =
                    (old.has_rows && new.input != old.input).then_some(LineWarning::NewHeader);
            }
            _ => {}
        }
        self.header = Some(new);
        true
    }

    /// Parses `line` as a header. The line after it is the one that `peek(next)` gives.
    fn parse_header(
        &mut self,
        line: &str,
        next: usize,
        options: &ReadOptions,
    ) -> Option<HeaderRow> {
        HeaderRow::from_known_name(line, options, &mut self.splitter).or_else(|| {
            let is_first = !self.is_past_first_record && self.header.is_none();
            if !is_first || !line.contains(DELIMITERS) || cleanup::is_comment(line) {
                return None;
            }
            let mut rows = (next..next + MAX_TITLE_LINES)
                .map_while(|at| self.lines.peek(at).map(cleanup::normalize_spaces));
            HeaderRow::from_next_row(
                line,
                &rows.find(|row| !classify::is_blank(row))?,
                options,
                &mut self.splitter,
            )
        })
    }

    fn is_comment(&mut self, line: &str, options: &ReadOptions) -> bool {
        let is_label = line
            .trim_start()
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(cleanup::is_digit));
        if !cleanup::is_comment(line) || options.ids && is_label {
            return false;
        }
        // The first cell of a row may be a note, or a number such as #3.
        let is_row = match &self.header {
            Some(HeaderRow { delimiter: Some(delimiter), input: input @ 1.., .. }) => {
                let cells = self.splitter.split(line, *delimiter);
                cells.is_open || !classify::is_prose(cells.get(*input))
            }
            _ => false,
        };
        self.warning = self.warning.or(is_row.then_some(LineWarning::CommentReadAsRow));
        !is_row
    }

    /// Skips the title that `line` starts, if a header or a timer's list is there after it.
    ///
    /// Only lines that have arrived are looked at, so a bad line on a pipe gets its error at once.
    /// `as_header` is the header that `line` would otherwise be.
    fn try_skip_title(
        &mut self,
        line: &str,
        as_header: Option<&HeaderRow>,
        options: &ReadOptions,
    ) -> bool {
        let is_in_a_table = self.header.as_ref().is_some_and(|header| header.names.len() > 1);
        if is_in_a_table
            || self.is_past_first_record && !timer_export::is_heading(line)
            || !classify::is_title(line)
        {
            return false;
        }
        for length in 0..MAX_TITLE_LINES {
            let Some(next) = self.lines.peek(length).map(cleanup::normalize_spaces) else { break };
            let ends_title = match as_header {
                Some(own) if own.may_be_row(&next, &mut self.splitter) => break,
                Some(own) => HeaderRow::from_known_name(&next, options, &mut self.splitter)
                    .is_some_and(|later| later.is_better_than(own)),
                None => {
                    timer_export::is_entry(&next)
                        || self.parse_header(&next, length + 1, options).is_some()
                }
            };
            if ends_title {
                self.lines.skip(length);
                return true;
            } else if !(classify::is_blank(&next)
                || cleanup::is_comment(&next)
                || classify::is_title(&next))
            {
                break;
            }
        }
        false
    }

    fn row(&mut self, line: String, header: &mut HeaderRow) -> Row {
        if !mem::replace(&mut header.has_rows, true) {
            header.fit_to_first_row(&line, &mut self.splitter);
        }
        let cells = match header.delimiter {
            Some(delimiter) => self.cells(&line, delimiter, header),
            None => self.single_cell(line),
        };
        Row { cells, warning: self.warning.take() }
    }

    fn cells(&mut self, line: &str, delimiter: char, header: &HeaderRow) -> Cells {
        let cells = self.splitter.split(line, delimiter);
        if !cells.is_open {
            return cells;
        }
        let split_ignoring_quotes = |line: &str, splitter: &mut RowSplitter| {
            splitter.split(&line.replace('"', " "), delimiter)
        };
        let Some(row) =
            multiline::join_quoted_row(line, delimiter, &mut self.lines, &mut self.splitter)
        else {
            // csTimer does not quote a comment that has a quote but no semicolon.
            return split_ignoring_quotes(line, &mut self.splitter);
        };
        let is_row = |line| {
            let cells = split_ignoring_quotes(line, &mut self.splitter);
            cells.texts.len() == header.names.len()
                && classify::is_multi_item_input(cells.get(header.input))
        };
        if row.lines().all(is_row) {
            self.warning = Some(LineWarning::RowsInACell);
        }
        self.splitter.split(&row, delimiter)
    }

    /// The cells under a header of one column: one, unless the line clearly has more.
    fn single_cell(&mut self, line: String) -> Cells {
        let line = multiline::join_line(line, &mut self.lines, &mut self.splitter);
        let bare = cleanup::without_comments(&line);
        let bare = cleanup::without_list_number(bare.trim());
        let is_unsplit = timer_export::is_entry(&line) || cleanup::is_stickers(line.trim());
        match headerless::split_at_first_delimiter(bare, &mut self.splitter).filter(|_| !is_unsplit)
        {
            Some((_, cells)) if cells.width() <= 1 => return cells,
            // People put a space after a comma, and spreadsheets do not.
            Some((delimiter, cells)) if headerless::has_mixed_separators(&cells) => {
                if !bare.contains(&format!("{delimiter} ")) {
                    return cells;
                }
                self.warning = Some(LineWarning::ReadWhole);
            }
            _ => {}
        }
        Cells { texts: vec![line], is_open: false }
    }
}
