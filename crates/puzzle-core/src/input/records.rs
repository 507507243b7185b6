//! Lines to records: a line, a row that may take several, or a JSON document.
//!
//! Comments, titles and headers end here.

use std::io::BufRead;

use super::csv::{self, Cells, DELIMITERS, Splitter};
use super::decode::{LineReader, Numbered};
use super::header::{Header, Row};
use super::json::{self, Document};
use super::{
    Column, LineError, LineWarning, MAX_LINE_BYTES, Wanted, headerless, shape, tidy, timer,
};

/// A title, or a timer's statistics, has no more lines than this.
const MOST_TITLE_LINES: usize = 100;
/// Nor has a quoted cell or a timer's remark. This bounds the work that stray quotes can cause.
const MOST_CELL_LINES: usize = 200;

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
        let (number, line) = loop {
            let (number, line) = match self.lines.next(MAX_LINE_BYTES)? {
                (number, Ok(line)) => (number, line),
                (number, Err(error)) => return Some((number, Err(error))),
            };
            if self.header.is_none() && json::is_start(&line) {
                self.has_given_any = true;
                return Some((
                    number,
                    Document::read(number, &line, &mut self.lines).map(Record::Json),
                ));
            } else if line.len() > MAX_LINE_BYTES {
                return Some((number, Err(LineError::TooLong)));
            }
            let line = tidy::plain_spaces(&line);
            if !(is_blank(&line)
                || self.takes_header(&line, wanted)
                || self.is_comment(&line)
                || self.skips_title(&line, wanted))
            {
                break (number, line);
            }
        };
        self.has_given_any = true;
        if self
            .header
            .as_ref()
            .is_none_or(|header| header.names.is_empty() && header.delimiter.is_none())
        {
            self.header = Header::of_number(&line, wanted, &mut self.splitter);
        }
        let record = match (self.header.take(), &wanted.column) {
            (Some(mut header), _) => {
                let row = self.row(line, &mut header);
                Ok(Record::Row(self.header.insert(header), row))
            }
            (None, Some(Column::Name(name))) => {
                self.lines.end();
                Err(LineError::NoSuchColumn(name.clone()))
            }
            (None, _) => Ok(Record::Line(self.whole_line(line))),
        };
        Some((number, record))
    }

    /// Makes `line` the header, if it is one.
    fn takes_header(&mut self, line: &str, wanted: &Wanted) -> bool {
        let is_first = !self.has_given_any;
        let Some(new) = self.header_in(line, 0, wanted, is_first) else { return false };
        match &self.header {
            Some(old) if old.names == new.names => return true,
            _ if !is_first && new.delimiter.is_none() => return false,
            Some(old) if old.has_rows => {
                // A row's remark may be a name too, but its input is not.
                let cell = new.names.get(old.input).map_or("", String::as_str);
                if cell.is_empty() && old.input < new.names.len()
                    || !cell.is_empty() && !shape::is_words(cell)
                {
                    return false;
                }
                self.warning = (new.input != old.input).then_some(LineWarning::NewHeader);
            }
            _ => {}
        }
        self.header = Some(new);
        true
    }

    /// The header that `line` is. The lines after it are those ahead, from the one at `next`.
    fn header_in(
        &mut self,
        line: &str,
        next: usize,
        wanted: &Wanted,
        is_first: bool,
    ) -> Option<Header> {
        Header::named(line, wanted, &mut self.splitter).or_else(|| {
            let is_possible = is_first
                && self.header.is_none()
                && line.contains(DELIMITERS)
                && !tidy::is_comment(line);
            let rows = (next..next + MOST_TITLE_LINES).take_while(|_| is_possible);
            let row = rows
                .map_while(|at| self.lines.peek(at).map(tidy::plain_spaces))
                .find(|row| !is_blank(row))?;
            Header::above(line, &row, wanted, &mut self.splitter)
        })
    }

    fn is_comment(&mut self, line: &str) -> bool {
        if !tidy::is_comment(line) {
            return false;
        }
        // The first cell of a row may be a remark, or a number such as #3.
        let is_row = match &self.header {
            Some(Header { delimiter: Some(delimiter), input: input @ 1.., .. }) => {
                let cells = self.splitter.split(line, *delimiter);
                let is_struck_out = cells.get(0).strip_prefix("# ").is_some_and(shape::is_figure);
                shape::is_input(cells.get(*input)) && !is_struck_out
            }
            _ => false,
        };
        self.warning = self.warning.or(is_row.then_some(LineWarning::CommentReadAsRow));
        !is_row
    }

    /// Skips the title that `line` starts, if a header or a timer's list is there after it.
    ///
    /// Only lines that have arrived are looked at, so a robot's bad line gets its error at once.
    fn skips_title(&mut self, line: &str, wanted: &Wanted) -> bool {
        if self.has_given_any && !timer::is_heading(line) || !is_title(line) {
            return false;
        }
        for length in 0..MOST_TITLE_LINES {
            let Some(next) = self.lines.peek(length).map(tidy::plain_spaces) else { break };
            let is_list = self.header.is_none()
                && (timer::after_result(&next).is_some() || timer::has_open_remark(&next));
            if is_list || self.header_in(&next, length + 1, wanted, !self.has_given_any).is_some() {
                (0..length).for_each(|_| drop(self.lines.next(MAX_LINE_BYTES)));
                return true;
            } else if !(is_blank(&next) || tidy::is_comment(&next) || is_title(&next)) {
                break;
            }
        }
        false
    }

    fn row(&mut self, line: String, header: &mut Header) -> Row {
        if !std::mem::replace(&mut header.has_rows, true) && !header.names.is_empty() {
            header.adopt_delimiter(&line, &mut self.splitter);
        }
        let cells = match header.delimiter {
            Some(delimiter) => self.cells(&line, delimiter, header),
            None => single_cell(self.whole_line(line), &mut self.splitter),
        };
        Row { cells, warning: self.warning.take() }
    }

    fn cells(&mut self, line: &str, delimiter: char, header: &Header) -> Cells {
        let cells = self.splitter.split(line, delimiter);
        if !cells.is_open {
            return cells;
        }
        // csTimer does not quote a comment that has a quote but no semicolon.
        let literal = self.splitter.split(&line.replace('"', " "), delimiter);
        let hides_input = cells.texts.len() < header.names.len().min(header.input + 2);
        let is_whole = literal.texts.len() == header.names.len();
        if hides_input && is_whole && shape::is_input(literal.get(header.input)) {
            return literal;
        }
        self.closed(line, delimiter)
            .map_or(literal, |record| self.splitter.split(&record, delimiter))
    }

    /// `line`, and the lines after it that a quoted cell or a timer's remark goes on in.
    fn whole_line(&mut self, line: String) -> String {
        if timer::has_open_remark(&line) {
            return self.with_whole_remark(line);
        } else if !line.contains('"') || tidy::is_stickers(line.trim()) {
            return line;
        }
        let bare = tidy::without_comment(&line).split("//").next().unwrap_or_default();
        let mut present = DELIMITERS.into_iter().filter(|&delimiter| bare.contains(delimiter));
        let open = present.find(|&delimiter| self.splitter.split(bare, delimiter).is_open);
        // A robot's bad line must not wait for a quote that never comes.
        let has_more = self.lines.peek(0).is_some();
        let open = open.or(bare
            .trim_start()
            .strip_prefix('"')
            .filter(|rest| !rest.contains('"'))
            .map(|_| ','));
        open.filter(|_| has_more)
            .and_then(|delimiter| self.closed(&line, delimiter))
            .unwrap_or(line)
    }

    fn with_whole_remark(&mut self, line: String) -> String {
        let mut entry = line.clone();
        for length in 0..MOST_CELL_LINES {
            let Some(next) = self.lines.peek(length).map(tidy::plain_spaces) else { break };
            if timer::after_result(&next).is_some() {
                break;
            }
            entry.extend([" ", &next]);
            if next.contains(']') && timer::after_result(&entry).is_some() {
                (0..=length).for_each(|_| drop(self.lines.next(MAX_LINE_BYTES)));
                return entry;
            }
        }
        line
    }

    /// The record that `line` starts with an open quote. If that was a stray one, the lines after it
    /// stay records of their own.
    fn closed(&mut self, line: &str, delimiter: char) -> Option<String> {
        let (mut record, mut taken) = (line.to_owned(), Vec::<Numbered>::new());
        while taken.len() < MOST_CELL_LINES && record.len() <= MAX_LINE_BYTES {
            let Some(next) = self.lines.next(MAX_LINE_BYTES) else { break };
            let text = next.1.as_deref().map(tidy::plain_spaces).ok();
            taken.push(next);
            let Some(text) = text else { break };
            record.extend(["\n", &text]);
            match csv::after_closing_quote(&text).map(|next| next == delimiter || next == '\n') {
                Some(true) if !self.splitter.split(&record, delimiter).is_open => {
                    return Some(record);
                }
                Some(false) => break,
                _ => {}
            }
        }
        self.lines.put_back(taken);
        None
    }
}

/// The cells under a header of one column: one, unless the line plainly has more.
fn single_cell(line: String, splitter: &mut Splitter) -> Cells {
    let bare = tidy::without_comment(&line).split("//").next().unwrap_or_default();
    let is_entry = timer::after_result(&line).is_some() || tidy::is_stickers(line.trim());
    let bare = tidy::without_list_number(bare.trim_start());
    match headerless::first_split(bare, splitter).filter(|_| !is_entry) {
        Some((_, cells)) if cells.width() <= 1 || headerless::has_mixed_gaps(&cells) => cells,
        _ => Cells { texts: vec![line], is_open: false },
    }
}

/// Whether `line` has nothing but a spreadsheet's empty cells, or a fence from a chat or a page.
fn is_blank(line: &str) -> bool {
    let fence = line.trim().strip_prefix("```");
    fence.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_lowercase()))
        || line.chars().all(|symbol| matches!(symbol, ' ' | '\t' | ';' | ',' | '"'))
}

fn is_title(line: &str) -> bool {
    let is_entry = timer::after_result(line).is_some() || timer::has_open_remark(line);
    let mut cells = line.split(DELIMITERS).map(|cell| tidy::unquoted(cell.trim()));
    !is_entry && shape::is_words(line.trim_matches(DELIMITERS)) && !cells.any(shape::is_whole_input)
}
