//! Files of inputs, one a line, as people and their programs save them.

mod decode;
mod tidy;

use std::io::{self, BufRead};

use crate::Diagnostic;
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
    /// It is neither UTF-8 nor UTF-16.
    #[error("character {0} of the line is not valid text: save the file as UTF-8 or UTF-16")]
    Encoding(usize),
    /// Reading failed. No line follows this one.
    #[error("cannot read the input: {0}")]
    Io(#[from] io::Error),
}

impl Diagnostic for LineError {
    fn kind(&self) -> &'static str {
        match self {
            Self::TooLong => "line_too_long",
            Self::Encoding(_) => "bad_encoding",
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
}

/// The inputs in a file or a pipe, each given as soon as its line ends.
///
/// The text may be UTF-8 or UTF-16, with any line ends. Blank lines and `#` comments are skipped.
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
    number: usize,
}

impl<R: BufRead> Lines<R> {
    /// Reads from `reader`.
    pub fn new(reader: R) -> Self {
        Self { decoder: Decoder::new(reader), number: 0 }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        loop {
            self.number += 1;
            let text = self.decoder.next()?.map(|line| tidy::input_of(&line));
            if !text.as_ref().is_ok_and(String::is_empty) {
                return Some(Line { number: self.number, text });
            }
        }
    }
}
