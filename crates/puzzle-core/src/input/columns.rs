//! Which column of a table holds the inputs.
//!
//! The delimiters also occur inside inputs, as in `3;1;2`, `[R, U]` and `down=1,17`. So a line is a
//! row only if a header or an earlier row says so, or if it could hardly be anything else.

use super::LineError;
use super::tidy::{self, is_stickers};

/// A line is split at the first of these that it has outside quotes and brackets.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// What a header may call the inputs, with the surest first.
const NAMES: [&str; 8] =
    ["scramble", "stickers", "facelets", "cube", "stack", "position", "state", "moves"];

/// A word as long as this is a whole cube, and not one move, number or face.
const LONG_WORD: usize = 20;

/// What the lines so far have shown about the table that they are in.
#[derive(Debug, Default)]
pub(super) struct Columns(Option<Layout>);

#[derive(Clone, Copy, Debug)]
struct Layout {
    count: usize,
    index: usize,
    /// That of the row which the layout was guessed from. A header's rows may have any.
    delimiter: Option<char>,
}

/// The part of a line that holds its input.
pub(super) struct Cell<'a> {
    pub(super) text: &'a str,
    pub(super) guessed_column: Option<usize>,
}

impl Columns {
    pub(super) fn cell_of<'a>(&mut self, line: &'a str) -> Result<Cell<'a>, LineError> {
        let plain = |text| Ok(Cell { text, guessed_column: None });
        let Some(row) = Row::of(line) else { return plain(line) };
        if row.filled().next().is_none() {
            return plain("");
        }
        let count = row.cells.len();
        if let Some(index) = row.named_column() {
            self.0 = Some(Layout { count, index, delimiter: None });
            return Err(LineError::Header(index + 1));
        }
        let known = self.0.filter(|layout| layout.fits(&row));
        let guessed =
            || Some(Layout { count, index: row.likely_column()?, delimiter: Some(row.delimiter) });
        let layout = match known {
            Some(named @ Layout { delimiter: None, .. }) => Some(named),
            _ => guessed().or(known),
        };
        let Some(layout @ Layout { index, delimiter, .. }) = layout else {
            // The cell no longer has this delimiter, but may have another.
            return row.only_cell().map_or(plain(line), |cell| self.cell_of(cell));
        };
        // One odd row does not make a header forgotten.
        self.0 = self.0.filter(|old| old.delimiter.is_none()).or(Some(layout));
        match row.cells[index] {
            text if tidy::unquoted(text).is_empty() => Err(LineError::EmptyColumn(index + 1)),
            text => Ok(Cell { text, guessed_column: delimiter.map(|_| index + 1) }),
        }
    }
}

impl Layout {
    fn fits(self, row: &Row<'_>) -> bool {
        self.count == row.cells.len() && self.delimiter.is_none_or(|own| own == row.delimiter)
    }
}

/// A line with a delimiter in it, which need not be a row of a table.
struct Row<'a> {
    delimiter: char,
    /// Trimmed, but still in their quotes.
    cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let present = DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
        present
            .map(|delimiter| Self { delimiter, cells: split(line, delimiter) })
            .find(|row| row.cells.len() > 1)
    }

    /// The index and the unquoted text of each cell that is not empty.
    fn filled(&self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let texts = self.cells.iter().map(|cell| tidy::unquoted(cell));
        texts.enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// A spreadsheet pads every line with empty cells.
    fn only_cell(&self) -> Option<&'a str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none()).map(|(index, _)| self.cells[index])
    }

    fn named_column(&self) -> Option<usize> {
        let is_called = |name: &str, text: &str| {
            text.eq_ignore_ascii_case(name)
                || text.strip_suffix('s').is_some_and(|one| one.eq_ignore_ascii_case(name))
        };
        let column = |name| self.filled().find(|(_, text)| is_called(name, text));
        // In a row, such a word is a remark.
        let has_figures = || self.filled().any(|(_, text)| is_figure(text));
        let (index, _) = NAMES.into_iter().find_map(column).filter(|_| !has_figures())?;
        Some(index)
    }

    /// The first column that could be an input, if this looks like a row at all.
    fn likely_column(&self) -> Option<usize> {
        let words = self.filled().filter(|(_, text)| !is_figure(text) && !text.starts_with("//"));
        let (index, input) = words.clone().find(|(_, text)| is_whole(text))?;
        let has_figures = self.filled().any(|(_, text)| is_figure(text));
        let is_row = self.delimiter == '\t'
            || self.cells.iter().any(|cell| cell.starts_with('"'))
            || has_figures
                && (input.contains(char::is_alphabetic) || is_stickers(input))
                && !input.contains('=');
        (is_row && self.only_cell().is_none() && !self.is_six_faces()).then_some(index)
    }

    fn is_six_faces(&self) -> bool {
        let lengths: Vec<_> = self.filled().map(|(_, text)| text.chars().count()).take(7).collect();
        lengths == [lengths[0]; 6]
    }
}

/// Whether `text` is more than one move, number or face.
fn is_whole(text: &str) -> bool {
    text.contains([' ', ',']) || text.chars().count() >= LONG_WORD
}

/// Whether `text` is a number, a time or a date.
fn is_figure(text: &str) -> bool {
    let digits = text.trim_end_matches(['.', ')', ':']);
    let is_number =
        (1..LONG_WORD).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number || tidy::is_result(text) || tidy::is_date(text)
}

/// The trimmed cells of `line`. A `//` comment stays whole, with the cell that it starts in.
fn split(line: &str, delimiter: char) -> Vec<&str> {
    let mut cells = Vec::new();
    let (mut start, mut depth, mut is_quoted) = (0, 0_usize, false);
    for (at, symbol) in line.char_indices() {
        match symbol {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '/' if delimiter != '\t' && line[at..].starts_with("//") => break,
            _ if symbol == delimiter && depth == 0 => {
                cells.push(line[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    cells.push(line[start..].trim());
    cells
}
