//! Files of inputs, as people and their programs save them.
//!
//! Reading takes three steps: `decode` makes lines of text, `records` makes rows of them and takes
//! in the header, and `field` picks the input in each. The puzzle's own parser does the rest.

mod column;
mod continuation;
mod csv;
pub(crate) mod decode;
mod error;
mod field;
mod header;
mod headerless;
mod json;
mod puzzle;
mod records;
mod shape;
mod tidy;
mod timer;

use std::io::BufRead;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::vec;

pub use column::Column;
pub use error::{LineError, LineWarning};
use field::Field;
use headerless::Headerless;
pub use puzzle::Puzzle;
use records::{Record, Records};

/// The most bytes that a line may have. A longer one is skipped without being held in memory.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The most bytes that a JSON document may have, on one line or on many.
pub const MAX_JSON_BYTES: usize = 64 << 20;

/// One input of a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Line {
    /// The line that it starts on, counted from 1 with blank lines and comments.
    pub number: usize,
    /// The input, without its quotes, list number and comment.
    pub text: Result<String, LineError>,
    /// The column that it was found in, counted from 1, if nothing said which one to read.
    pub guessed_column: Option<usize>,
    /// Its place among the inputs of a JSON document that has several, counted from 1.
    pub entry: Option<usize>,
    /// Its label, if [`Lines::ids`] asked for one.
    pub id: Option<String>,
    /// The size of cube, board or stack that the file gives it. Parse the text for that size.
    pub size: Option<usize>,
    /// Why it may have been misread. A file gets each warning once.
    pub warning: Option<LineWarning>,
}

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
    records: Records<R>,
    headerless: Headerless,
    wanted: Wanted,
    /// The rest of a JSON document's inputs.
    entries: vec::IntoIter<(usize, Field)>,
    warned: Vec<LineWarning>,
}

// It only holds an `io::Error` until that is given out, so no panic can leave one half changed.
impl<R: UnwindSafe> UnwindSafe for Lines<R> {}
impl<R: RefUnwindSafe> RefUnwindSafe for Lines<R> {}

/// What the caller has said about the file.
#[derive(Debug, Default)]
struct Wanted {
    column: Option<Column>,
    ids: bool,
    puzzle: Option<Puzzle>,
    size: Option<usize>,
}

impl<R: BufRead> Lines<R> {
    /// Reads from `reader`.
    pub fn new(reader: R) -> Self {
        Self {
            records: Records::new(reader),
            headerless: Headerless::default(),
            wanted: Wanted::default(),
            entries: vec::IntoIter::default(),
            warned: Vec::new(),
        }
    }

    /// Reads the inputs from this column, or from the JSON members of this name.
    #[must_use]
    pub fn column(mut self, column: Column) -> Self {
        self.wanted.column = Some(column);
        self
    }

    /// Takes a label from the start of each line, or from the JSON member `id`, as [`Line::id`].
    #[must_use]
    pub fn ids(mut self, ids: bool) -> Self {
        self.wanted.ids = ids;
        self
    }

    /// Refuses a row that names another puzzle. One that is no [`Puzzle`] is always refused.
    #[must_use]
    pub fn puzzle(mut self, puzzle: Puzzle) -> Self {
        self.wanted.puzzle = Some(puzzle);
        self
    }

    /// Refuses a row that names another size.
    #[must_use]
    pub fn size(mut self, size: usize) -> Self {
        self.wanted.size = Some(size);
        self
    }

    fn next_field(&mut self) -> Option<(usize, Field)> {
        loop {
            if let Some(entry) = self.entries.next() {
                return Some(entry);
            }
            let (number, record) = self.records.next(&self.wanted)?;
            let field = match record {
                Ok(Record::Line(line)) => self.headerless.field(&line, &self.wanted),
                Ok(Record::Row(header, row)) => header.field(row, &self.wanted),
                Ok(Record::Json(document)) => {
                    self.entries = document.fields(&self.wanted).into_iter();
                    continue;
                }
                Err(error) => Field::refused(error),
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
            let mut line = field.into_line(number, &self.wanted);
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
    let mut lines = decode::LineReader::new(reader);
    let tidied =
        |line: String| tidy::input_of(tidy::without_hash_comment(&tidy::plain_spaces(&line)));
    std::iter::from_fn(move || Some(lines.next(MAX_LINE_BYTES)?.1.map(tidied)))
        .filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}
