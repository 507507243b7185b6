//! Lines to records: a line, a row that may take several, or a JSON document.
//!
//! Comments, titles and headers end here.

use std::io::BufRead;
use std::mem;

use super::csv::{Cells, DELIMITERS, Splitter};
use super::decode::LineReader;
use super::header::{Header, Row};
use super::json::{self, Document};
use super::{
    Column, LineError, LineWarning, MAX_LINE_BYTES, Wanted, continuation, headerless, shape, tidy,
    timer,
};

/// A title, or a timer's statistics, has no more lines than this.
const MOST_TITLE_LINES: usize = 100;

pub(super) enum Record<'a> {
    /// A line that no header explains.
    Line(String),
    Row(&'a Header, Row),
    Json(Document),
}

#[derive(Debug)]
pub(super) struct Records<R> {
    lines: LineReader<R>,
    splitter: Splitter,
    header: Option<Header>,
    has_given_any: bool,
    /// For the next row.
    warning: Option<LineWarning>,
}

impl<R: BufRead> Records<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            lines: LineReader::new(reader),
            splitter: Splitter::default(),
            header: None,
            has_given_any: false,
            warning: None,
        }
    }

    /// The next record, and the number of its first line.
    pub(super) fn next(
        &mut self,
        wanted: &Wanted,
    ) -> Option<(usize, Result<Record<'_>, LineError>)> {
        loop {
            let (number, line) = match self.lines.next(MAX_LINE_BYTES)? {
                (number, Ok(line)) => (number, line),
                (number, Err(error)) => return Some((number, Err(error))),
            };
            if self.header.is_none() && json::is_start(&line) {
                self.has_given_any = true;
                let document = Document::read(number, &line, &mut self.lines);
                return Some((number, document.map(Record::Json)));
            } else if line.len() > MAX_LINE_BYTES {
                return Some((number, Err(LineError::TooLong)));
            }
            let mut line = tidy::plain_spaces(&line);
            if self.header.is_none() && !tidy::is_comment(&line) {
                line = continuation::of_line(line, &mut self.lines, &mut self.splitter);
            }
            let is_skipped = shape::is_blank(&line)
                || self.takes_header(&line, wanted)
                || self.is_comment(&line, wanted)
                || self.skips_title(&line, None, wanted);
            if !is_skipped {
                self.has_given_any = true;
                return Some((number, self.record(line, wanted)));
            }
        }
    }

    fn record(&mut self, line: String, wanted: &Wanted) -> Result<Record<'_>, LineError> {
        let header = self.header.take().filter(|header| !header.is_tentative);
        match (
            header.or_else(|| Header::of_number(&line, wanted, &mut self.splitter)),
            &wanted.column,
        ) {
            (Some(header), _) if wanted.ids && header.names.len() == 1 => {
                self.header = Some(header);
                Ok(Record::Line(line))
            }
            (Some(mut header), _) => {
                let row = self.row(line, &mut header);
                Ok(Record::Row(self.header.insert(header), row))
            }
            (None, Some(Column::Name(name))) => {
                self.lines.end();
                Err(LineError::NoSuchColumn(name.clone()))
            }
            (None, _) => Ok(Record::Line(line)),
        }
    }

    /// Makes `line` the header, if it is one.
    fn takes_header(&mut self, line: &str, wanted: &Wanted) -> bool {
        let Some(new) = self.header_in(line, 0, wanted) else { return false };
        // A title may have a name in it too, as in `Scrambles, week 3`.
        if !self.has_given_any && self.skips_title(line, Some(&new), wanted) {
            return true;
        }
        match &self.header {
            Some(old) if old.names == new.names => return true,
            _ if self.has_given_any && new.delimiter.is_none() => return false,
            Some(old) if old.names.len() > 1 => {
                if !old.gives_way_to(&new, line, &mut self.splitter) {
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

    /// The header that `line` is. The lines after it are those ahead, from the one at `next`.
    fn header_in(&mut self, line: &str, next: usize, wanted: &Wanted) -> Option<Header> {
        Header::named(line, wanted, &mut self.splitter).or_else(|| {
            let is_first = !self.has_given_any && self.header.is_none();
            if !is_first || !line.contains(DELIMITERS) || tidy::is_comment(line) {
                return None;
            }
            let mut rows = (next..next + MOST_TITLE_LINES)
                .map_while(|at| self.lines.peek(at).map(tidy::plain_spaces));
            Header::above(
                line,
                &rows.find(|row| !shape::is_blank(row))?,
                wanted,
                &mut self.splitter,
            )
        })
    }

    fn is_comment(&mut self, line: &str, wanted: &Wanted) -> bool {
        let is_label = line
            .trim_start()
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(tidy::is_digit));
        if !tidy::is_comment(line) || wanted.ids && is_label {
            return false;
        }
        // The first cell of a row may be a note, or a number such as #3.
        let is_row = match &self.header {
            Some(Header { delimiter: Some(delimiter), input: input @ 1.., .. }) => {
                let cells = self.splitter.split(line, *delimiter);
                cells.is_open || !shape::is_words(cells.get(*input))
            }
            _ => false,
        };
        self.warning = self.warning.or(is_row.then_some(LineWarning::CommentReadAsRow));
        !is_row
    }

    /// Skips the title that `line` starts, if a header or a timer's list is there after it.
    ///
    /// Only lines that have arrived are looked at, so a robot's bad line gets its error at once.
    /// `as_header` is the header that `line` would otherwise be.
    fn skips_title(&mut self, line: &str, as_header: Option<&Header>, wanted: &Wanted) -> bool {
        let is_in_a_table = self.header.as_ref().is_some_and(|header| header.names.len() > 1);
        if is_in_a_table || self.has_given_any && !timer::is_heading(line) || !shape::is_title(line)
        {
            return false;
        }
        for length in 0..MOST_TITLE_LINES {
            let Some(next) = self.lines.peek(length).map(tidy::plain_spaces) else { break };
            let ends_title = match as_header {
                Some(own) if own.may_have_row(&next, &mut self.splitter) => break,
                Some(own) => Header::named(&next, wanted, &mut self.splitter)
                    .is_some_and(|later| later.outranks(own)),
                None => {
                    timer::is_entry(&next) || self.header_in(&next, length + 1, wanted).is_some()
                }
            };
            if ends_title {
                self.lines.skip(length);
                return true;
            } else if !(shape::is_blank(&next) || tidy::is_comment(&next) || shape::is_title(&next))
            {
                break;
            }
        }
        false
    }

    fn row(&mut self, line: String, header: &mut Header) -> Row {
        if !mem::replace(&mut header.has_rows, true) {
            header.fit_to_first_row(&line, &mut self.splitter);
        }
        let cells = match header.delimiter {
            Some(delimiter) => self.cells(&line, delimiter, header),
            None => self.single_cell(line),
        };
        Row { cells, warning: self.warning.take() }
    }

    fn cells(&mut self, line: &str, delimiter: char, header: &Header) -> Cells {
        let cells = self.splitter.split(line, delimiter);
        if !cells.is_open {
            return cells;
        }
        let literally = |line: &str, splitter: &mut Splitter| {
            splitter.split(&line.replace('"', " "), delimiter)
        };
        let Some(row) = continuation::of_row(line, delimiter, &mut self.lines, &mut self.splitter)
        else {
            // csTimer does not quote a comment that has a quote but no semicolon.
            return literally(line, &mut self.splitter);
        };
        let is_row = |line| {
            let cells = literally(line, &mut self.splitter);
            cells.texts.len() == header.names.len()
                && shape::is_whole_input(cells.get(header.input))
        };
        if row.lines().all(is_row) {
            self.warning = Some(LineWarning::RowsInACell);
        }
        self.splitter.split(&row, delimiter)
    }

    /// The cells under a header of one column: one, unless the line plainly has more.
    fn single_cell(&mut self, line: String) -> Cells {
        let line = continuation::of_line(line, &mut self.lines, &mut self.splitter);
        let bare = tidy::without_comments(&line);
        let bare = tidy::without_list_number(bare.trim());
        let is_unsplit = timer::is_entry(&line) || tidy::is_stickers(line.trim());
        match headerless::first_split(bare, &mut self.splitter).filter(|_| !is_unsplit) {
            Some((_, cells)) if cells.width() <= 1 => return cells,
            // People put a space after a comma, and spreadsheets do not.
            Some((delimiter, cells)) if headerless::has_mixed_gaps(&cells) => {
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
