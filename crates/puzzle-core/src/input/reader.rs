//! The public reader, which turns each record into a [`Line`].

use std::io::BufRead;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::vec;

use super::cleanup;
use super::column::Column;
use super::error::LineError;
use super::field::InputField;
use super::headerless::HeaderlessReader;
use super::limits::MAX_LINE_BYTES;
use super::line::Line;
use super::line_reader::LineReader;
use super::options::ReadOptions;
use super::puzzle_name::Puzzle;
use super::records::{Record, RecordReader};
#[cfg(feature = "cube")]
use super::scans::{ScanParser, ScanReader};
use super::warning::LineWarning;

/// The inputs in a file or a pipe, each given as soon as its line ends.
///
/// The text may be UTF-8 or UTF-16. It may be a list with one input a line, a table, a timer's
/// export or JSON. Blank lines, comments, a header and the title above it are skipped.
///
/// Under a header, the input is in the column called `scramble`, `stickers`, `facelets`, `cube`,
/// `stack`, `position`, `state` or `moves`. With no header, the column is guessed.
///
/// ```
/// use puzzle_core::input::Lines;
///
/// let file = "\u{feff}Monday\r\nTime;Scramble\r\n9,5;R U R'\r\n\r\n11,2;\"F2 D\"";
/// let inputs: Vec<_> = Lines::new(file.as_bytes()).map(|line| line.text.unwrap()).collect();
/// assert_eq!(inputs, ["R U R'", "F2 D"]);
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    records: RecordReader<R>,
    headerless: HeaderlessReader,
    #[cfg(feature = "cube")]
    scans: Option<ScanReader>,
    options: ReadOptions,
    /// The inputs of the last record that have not been given yet, with their line numbers.
    pending: vec::IntoIter<(usize, InputField)>,
    warned: Vec<LineWarning>,
}

// Only a stored `io::Error` is not unwind safe, and it is never changed, only moved out.
impl<R: UnwindSafe> UnwindSafe for Lines<R> {}
impl<R: RefUnwindSafe> RefUnwindSafe for Lines<R> {}

impl<R: BufRead> Lines<R> {
    /// Reads from `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            records: RecordReader::new(reader),
            headerless: HeaderlessReader::default(),
            #[cfg(feature = "cube")]
            scans: None,
            options: ReadOptions::default(),
            pending: vec::IntoIter::default(),
            warned: Vec::new(),
        }
    }

    /// Reads the inputs from this column, or from the JSON members of this name.
    #[must_use]
    pub fn column(mut self, column: Column) -> Self {
        self.options.column = Some(column);
        self
    }

    /// Takes a label from the start of each line, or from the JSON member `id`, as [`Line::id`].
    #[must_use]
    pub fn ids(mut self, ids: bool) -> Self {
        self.options.ids = ids;
        self
    }

    /// Refuses a row that names another puzzle. One that is no [`Puzzle`] is always refused.
    #[must_use]
    pub fn puzzle(mut self, puzzle: Puzzle) -> Self {
        self.options.puzzle = Some(puzzle);
        self
    }

    /// Refuses a row that names another size.
    #[must_use]
    pub fn size(mut self, size: usize) -> Self {
        self.options.size = Some(size);
        self
    }

    /// Takes the inputs to be a camera's scans, which `parse` reads.
    #[cfg(feature = "cube")]
    #[doc(hidden)]
    #[must_use]
    pub fn scans(mut self, parse: ScanParser) -> Self {
        self.scans = Some(ScanReader::new(parse));
        self
    }

    fn next_field(&mut self) -> Option<(usize, InputField)> {
        loop {
            if let Some(entry) = self.pending.next() {
                return Some(entry);
            }
            #[cfg(feature = "cube")]
            if let Some(scans) = &mut self.scans {
                self.pending = scans.next(&mut self.records.lines, &self.options)?.into_iter();
                continue;
            }
            let (number, record) = self.records.next(&self.options)?;
            let field = match record {
                Ok(Record::Line(line)) => self.headerless.field(&line, &self.options),
                Ok(Record::Row(header, row)) => header.field(row, &self.options),
                Ok(Record::Json(document)) => {
                    self.pending = document.fields(&self.options).into_iter();
                    continue;
                }
                Err(error) => InputField::from_error(error),
            };
            return Some((number, field));
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        loop {
            let (number, field) = self.next_field()?;
            let mut line = field.into_line(number, &self.options);
            if line.text.as_ref().is_ok_and(String::is_empty) {
                continue;
            }
            line.warning.take_if(|warning| self.warned.contains(warning));
            self.warned.extend(line.warning);
            return Some(line);
        }
    }
}

/// The lines that a person types, with no table or export looked for in them.
#[doc(hidden)]
pub fn typed_lines(reader: impl BufRead) -> impl Iterator<Item = Result<String, LineError>> {
    let mut lines = LineReader::new(reader);
    let clean = |line: String| {
        cleanup::bare_input(cleanup::without_hash_comment(&cleanup::normalize_spaces(&line)))
    };
    std::iter::from_fn(move || Some(lines.next(MAX_LINE_BYTES)?.1.map(clean)))
        .filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}
