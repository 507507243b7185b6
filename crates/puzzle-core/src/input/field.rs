//! The part of a record that holds its input, and the last checks on it.

use super::error::LineError;
use super::line::Line;
use super::options::ReadOptions;
use super::puzzle_hint::{self, HintKind, PuzzleHint};
use super::puzzle_name::{self, Puzzle};
use super::warning::LineWarning;
use super::{classify, cleanup, timer_export};

#[derive(Debug)]
pub(super) struct InputField {
    pub(super) text: Result<String, LineError>,
    pub(super) id: Option<String>,
    pub(super) entry: Option<usize>,
    /// What the rest of the record says about the puzzle and its size.
    pub(super) hints: Vec<PuzzleHint>,
    pub(super) warning: Option<LineWarning>,
}

impl InputField {
    /// The input in `text`, without what editors and timers put around one.
    pub(super) fn from_text(text: &str) -> Self {
        let text = cleanup::unquoted(text.trim());
        let (text, puzzle) = match timer_export::after_solve_time(text) {
            Some(rest) => {
                let is_note = |part: &str| classify::is_note(part) || puzzle_name::is_known(part);
                timer_export::scramble_and_puzzle(cleanup::without_hash_comment(rest), is_note)
            }
            None => (cleanup::without_hash_comment(text), None),
        };
        Self {
            hints: puzzle.map(|name| PuzzleHint::new(HintKind::Puzzle, name)).into_iter().collect(),
            ..Self::new(Ok(cleanup::bare_input(timer_export::without_date(text))))
        }
    }

    pub(super) fn from_error(error: LineError) -> Self {
        Self::new(Err(error))
    }

    pub(super) fn new(text: Result<String, LineError>) -> Self {
        Self { text, id: None, entry: None, hints: Vec::new(), warning: None }
    }

    /// This field, refused with `error` if it is empty.
    pub(super) fn reject_empty(self, error: LineError) -> Self {
        let text = self.text.and_then(|text| if text.is_empty() { Err(error) } else { Ok(text) });
        Self { text, ..self }
    }

    /// This field, with a warning that its column, at `index`, was guessed.
    pub(super) fn with_guessed_column(self, index: usize) -> Self {
        Self { warning: Some(LineWarning::GuessedColumn(index + 1)), ..self }
    }

    /// This field with its label, or an error if there is none.
    pub(super) fn with_label(self, id: Option<String>) -> Self {
        if id.is_some() {
            Self { id, ..self }
        } else {
            Self { text: Err(LineError::NoLabel), ..self }
        }
    }

    pub(super) fn into_line(self, number: usize, options: &ReadOptions) -> Line {
        let Self { text, id, entry, hints, warning } = self;
        let guessed_column = match warning {
            Some(LineWarning::GuessedColumn(column)) => Some(column),
            _ => None,
        };
        let is_scramble = text.as_ref().is_ok_and(|text| {
            !hints.is_empty()
                && classify::numbers(text).is_none()
                && !text.contains('=')
                && !cleanup::is_stickers(text)
        });
        let (text, size) = match puzzle_hint::size(&hints, is_scramble, options) {
            Ok(size) => (text.and_then(check_encoding), size),
            Err(error) => (Err(error), None),
        };
        let needs_size = text.is_ok()
            && size.or(options.size).is_none()
            && matches!(options.puzzle, None | Some(Puzzle::Cube | Puzzle::Bridgit));
        let warning = warning
            .or_else(|| puzzle_hint::size_warning(&hints, is_scramble).filter(|_| needs_size));
        Line { number, text, guessed_column, entry, id, size, warning }
    }
}

fn check_encoding(input: String) -> Result<String, LineError> {
    match input.chars().position(|symbol| symbol == char::REPLACEMENT_CHARACTER) {
        Some(index) => Err(LineError::Encoding(index + 1)),
        None => Ok(input),
    }
}
