//! What the reader gives for each input.

use super::error::LineError;
use super::warning::LineWarning;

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
    /// Its label, if [`Lines::ids`](super::Lines::ids) asked for one.
    pub id: Option<String>,
    /// The size of cube, board or stack that the file gives it. Parse the text for that size.
    pub size: Option<usize>,
    /// Why it may have been misread. A file gets each warning once.
    pub warning: Option<LineWarning>,
}
