//! The cells of a row, by the rules of CSV.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cleanup;

/// In the order in which they are tried.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// A reader for each delimiter, since making one takes far longer than reading a row.
#[derive(Debug, Default)]
pub(super) struct RowSplitter([Option<Box<Reader>>; DELIMITERS.len()]);

/// The cells of one row, trimmed and without their quotes.
#[derive(Debug)]
pub(super) struct Cells {
    pub(super) texts: Vec<String>,
    /// The last one starts with a quote that nothing closes.
    pub(super) is_open: bool,
}

impl RowSplitter {
    pub(super) fn split(&mut self, row: &str, delimiter: char) -> Cells {
        let slot = DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or_default();
        let reader = self.0[slot]
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter as u8).build().into());
        reader.reset();
        let row =
            format!("{}\n", without_spaces_before_quotes(row.trim_start_matches(' '), delimiter));
        let (mut input, mut buffer, mut texts) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        loop {
            let (result, read, written) = reader.read_field(input, &mut buffer);
            input = &input[read..];
            texts.push(
                cleanup::unquoted(String::from_utf8_lossy(&buffer[..written]).trim()).to_owned(),
            );
            match result {
                ReadFieldResult::Field { record_end: false } => {}
                ReadFieldResult::Field { record_end: true } => {
                    return Cells { texts, is_open: false };
                }
                _ => return Cells { texts, is_open: written > 0 },
            }
        }
    }
}

/// People type `1, "a, b"`, where CSV would not see the quote.
fn without_spaces_before_quotes(row: &str, delimiter: char) -> Cow<'_, str> {
    if !row.contains(" \"") {
        return row.into();
    }
    let pieces = row.split_inclusive(delimiter);
    pieces
        .map(|piece| {
            Some(piece.trim_start_matches(' '))
                .filter(|rest| rest.starts_with('"'))
                .unwrap_or(piece)
        })
        .collect()
}

/// The character after the closing quote, for `text` that starts inside a quoted cell.
///
/// It is a newline if the quote ends the text, and `None` if no quote closes the cell.
pub(super) fn after_closing_quote(text: &str) -> Option<char> {
    let text = text.replace("\"\"", "");
    Some(text.split_once('"')?.1.trim_start_matches(' ').chars().next().unwrap_or('\n'))
}

impl Cells {
    /// Joins the cell at `index` to those up to the one that closes its brackets, as in `[R, U]`.
    pub(super) fn join_brackets(&mut self, index: usize, delimiter: char) {
        let mut depth = 0;
        let closing = self.texts.iter().skip(index).position(|text| {
            depth += text.matches(['(', '[', '{']).count() as isize;
            depth -= text.matches([')', ']', '}']).count() as isize;
            depth <= 0
        });
        if let Some(more @ 1..) = closing {
            self.join(index, more, delimiter);
        }
    }

    /// Joins the cell at `index` and the next `more` cells into one.
    pub(super) fn join(&mut self, index: usize, more: usize, delimiter: char) {
        let joined = self.texts[index..=index + more].join(delimiter.encode_utf8(&mut [0; 4]));
        self.texts.splice(index..=index + more, [joined]);
    }

    /// The index and the text of each cell that is not empty.
    pub(super) fn non_empty(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.texts.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// The number of cells, without the empty ones that a spreadsheet pads a row with.
    pub(super) fn width(&self) -> usize {
        self.non_empty().last().map_or(0, |(index, _)| index + 1)
    }

    pub(super) fn get(&self, index: usize) -> &str {
        self.texts.get(index).map_or("", String::as_str)
    }
}
