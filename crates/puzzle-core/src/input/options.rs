use super::column::Column;
use super::puzzle_name::Puzzle;

/// What the caller has said about the file.
#[derive(Debug, Default)]
pub(super) struct ReadOptions {
    pub(super) column: Option<Column>,
    pub(super) ids: bool,
    pub(super) puzzle: Option<Puzzle>,
    pub(super) size: Option<usize>,
}

impl ReadOptions {
    /// The name of the inputs' column, if it was given by name.
    pub(super) fn column_name(&self) -> Option<&str> {
        match &self.column {
            Some(Column::Name(name)) => Some(name),
            _ => None,
        }
    }

    /// The index of the inputs' column, if it was given by number.
    pub(super) fn column_index(&self) -> Option<usize> {
        match self.column {
            Some(Column::Number(number)) => Some(number.get() - 1),
            _ => None,
        }
    }
}
