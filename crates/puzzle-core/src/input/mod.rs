//! Files of inputs, one a line, as people and their programs save them.

mod columns;
mod decode;
mod tidy;

use std::io::{self, BufRead};

use crate::Diagnostic;
use columns::Columns;
use decode::Decoder;

/// The most bytes that a line may have. A longer one is skipped without being held in memory.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A line that could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// It is over [`MAX_LINE_BYTES`].
    #[error("the line is longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// The file is a workbook or an archive, or has a line of zeros past [`MAX_LINE_BYTES`]. No line
    /// follows this one.
    #[error("the file is not plain text: save it as text or CSV, with one input a line")]
    Binary,
    /// It names the columns of a table.
    #[error("this is a header and not an input; the lines after it are read from column {0}")]
    Header(usize),
    /// It is a row of a table, with nothing in the column of the inputs.
    #[error("column {0}, which holds the inputs, is empty")]
    EmptyColumn(usize),
    /// The input on it is neither UTF-8 nor UTF-16.
    #[error("character {0} of the input is not valid text: save the file as UTF-8 or UTF-16")]
    Encoding(usize),
    /// Reading failed. No line follows this one.
    #[error("cannot read the input: {0}")]
    Io(#[from] io::Error),
}

impl Diagnostic for LineError {
    fn kind(&self) -> &'static str {
        match self {
            Self::TooLong => "line_too_long",
            Self::Binary | Self::Encoding(_) => "bad_encoding",
            Self::Header(_) => "header_line",
            Self::EmptyColumn(_) => "empty_input",
            Self::Io(_) => "io",
        }
    }
}

/// One input of a file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Line {
    /// Its line number, counted from 1 with blank lines and comments.
    pub number: usize,
    /// The input, without its quotes, list number and comment.
    pub text: Result<String, LineError>,
    /// The column that it was found in, counted from 1, if no header said which one to read.
    pub guessed_column: Option<usize>,
}

/// The inputs in a file or a pipe, each given as soon as its line ends.
///
/// The text may be UTF-8 or UTF-16, with any line ends. Blank lines and `#` comments are skipped,
/// and so are the number, the result and the date that a timer puts around a scramble.
///
/// A line may be a row of a table, with tabs, semicolons or commas between its columns. The input is
/// in the column that a header calls `scramble`, `stickers`, `facelets`, `cube`, `stack`, `position`,
/// `state` or `moves`. With no header, it is in the first that is not a number, a time or a date.
///
/// ```
/// use puzzle_core::input::Lines;
///
/// let file = "\u{feff}# Monday\r\n1. R U R'\r\n\r\n\"F2 D\"";
/// let inputs: Vec<_> = Lines::new(file.as_bytes()).map(|line| line.text.unwrap()).collect();
/// assert_eq!(inputs, ["R U R'", "F2 D"]);
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    decoder: Decoder<R>,
    columns: Columns,
    number: usize,
}

impl<R: BufRead> Lines<R> {
    /// Reads from `reader`.
    pub fn new(reader: R) -> Self {
        Self { decoder: Decoder::new(reader), columns: Columns::default(), number: 0 }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        loop {
            self.number += 1;
            let mut guessed_column = None;
            let text = self.decoder.next()?.and_then(|line| {
                let content = tidy::content(&line);
                let cell = self.columns.cell_of(&content)?;
                guessed_column = cell.guessed_column;
                checked(tidy::input_of(cell.text))
            });
            if !text.as_ref().is_ok_and(String::is_empty) {
                return Some(Line { number: self.number, text, guessed_column });
            }
        }
    }
}

fn checked(input: String) -> Result<String, LineError> {
    match input.chars().position(|symbol| symbol == char::REPLACEMENT_CHARACTER) {
        Some(index) => Err(LineError::Encoding(index + 1)),
        None => Ok(input),
    }
}
