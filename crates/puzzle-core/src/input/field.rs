//! The part of a record that holds its input, and the last checks on it.

use super::puzzle::{self, Hint, Role};
use super::{Line, LineError, LineWarning, Puzzle, Wanted, shape, tidy, timer};

#[derive(Debug)]
pub(super) struct Field {
    pub(super) text: Result<String, LineError>,
    pub(super) id: Option<String>,
    pub(super) entry: Option<usize>,
    /// What the record says of the puzzle and its size.
    pub(super) hints: Vec<Hint>,
    pub(super) warning: Option<LineWarning>,
}

impl Field {
    /// The input in `text`, without what editors and timers put around one.
    pub(super) fn of(text: &str) -> Self {
        let text = tidy::unquoted(text.trim());
        let (text, puzzle) = match timer::after_result(text) {
            Some(rest) => {
                let is_note = |part: &str| shape::is_note(part) || puzzle::is_known(part);
                timer::scramble_and_puzzle(tidy::without_hash_comment(rest), is_note)
            }
            None => (tidy::without_hash_comment(text), None),
        };
        Self {
            hints: puzzle.map(|name| Hint::new(Role::Puzzle, name)).into_iter().collect(),
            ..Self::new(Ok(tidy::input_of(timer::without_date(text))))
        }
    }

    pub(super) fn refused(error: LineError) -> Self {
        Self::new(Err(error))
    }

    fn new(text: Result<String, LineError>) -> Self {
        Self { text, id: None, entry: None, hints: Vec::new(), warning: None }
    }

    /// This field, refused with `error` if it is empty.
    pub(super) fn or_if_empty(self, error: LineError) -> Self {
        let text = self.text.and_then(|text| if text.is_empty() { Err(error) } else { Ok(text) });
        Self { text, ..self }
    }

    /// This field, as found in the column at `index` with nothing to say so.
    pub(super) fn guessed(self, index: usize) -> Self {
        Self { warning: Some(LineWarning::GuessedColumn(index + 1)), ..self }
    }

    /// This field with its label, which it must have.
    pub(super) fn labelled(self, id: Option<String>) -> Self {
        if id.is_some() {
            Self { id, ..self }
        } else {
            Self { text: Err(LineError::NoLabel), ..self }
        }
    }

    pub(super) fn into_line(self, number: usize, wanted: &Wanted) -> Line {
        let Self { text, id, entry, hints, warning } = self;
        let guessed_column = match warning {
            Some(LineWarning::GuessedColumn(column)) => Some(column),
            _ => None,
        };
        let is_scramble = text.as_ref().is_ok_and(|text| {
            !hints.is_empty()
                && shape::numbers(text).is_none()
                && !text.contains('=')
                && !tidy::is_stickers(text)
        });
        let (text, size) = match puzzle::size(&hints, is_scramble, wanted) {
            Ok(size) => (text.and_then(checked), size),
            Err(error) => (Err(error), None),
        };
        let is_unsized = text.is_ok()
            && size.or(wanted.size).is_none()
            && wanted.puzzle != Some(Puzzle::Reverse);
        let warning = warning.or_else(|| puzzle::doubt(&hints, is_scramble).filter(|_| is_unsized));
        Line { number, text, guessed_column, entry, id, size, warning }
    }
}

fn checked(input: String) -> Result<String, LineError> {
    match input.chars().position(|symbol| symbol == char::REPLACEMENT_CHARACTER) {
        Some(index) => Err(LineError::Encoding(index + 1)),
        None => Ok(input),
    }
}
