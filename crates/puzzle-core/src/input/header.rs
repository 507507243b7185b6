//! A table's header, which says where each row has its input.

use super::csv::{self, Cells, DELIMITERS, RowSplitter};
use super::error::LineError;
use super::field::InputField;
use super::options::ReadOptions;
use super::puzzle_hint::{self, HintKind, PuzzleHint};
use super::puzzle_name::{self, Puzzle};
use super::warning::LineWarning;
use super::{classify, cleanup, column, headerless, timer_export};

#[derive(Debug)]
pub(super) struct HeaderRow {
    /// Empty if the table has no header, and the caller gave the column's number.
    pub(super) names: Vec<String>,
    /// `None` for a single column, in which no character is a delimiter.
    pub(super) delimiter: Option<char>,
    /// The index of the inputs.
    pub(super) input: usize,
    /// The other columns that name a row's puzzle or size.
    hint_columns: Vec<(usize, HintKind)>,
    /// The column of the inputs is a guess, so its rows get a warning.
    is_guessed: bool,
    /// It was made from a row that had no input, so the next row replaces it.
    pub(super) is_provisional: bool,
    pub(super) has_rows: bool,
}

/// A record under a header.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Cells,
    pub(super) warning: Option<LineWarning>,
}

impl HeaderRow {
    /// The header that `line` is, if it has a name for the inputs.
    pub(super) fn from_known_name(
        line: &str,
        options: &ReadOptions,
        splitter: &mut RowSplitter,
    ) -> Option<Self> {
        let present = DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
        present.map(Some).chain([None]).find_map(|delimiter| {
            let names = match delimiter {
                Some(delimiter) => {
                    Some(splitter.split(line, delimiter).texts).filter(|names| names.len() > 1)?
                }
                None => vec![cleanup::unquoted(line.trim()).to_owned()],
            };
            let input = column::find(&names, options.column_name())?;
            // If other cells hold data, this is a row with the name in a note. A number after the
            // inputs' column is not data, since a column may be called 2024.
            let is_data = |(index, text): (usize, &String)| {
                let looks_like_input = text.contains(' ') && !classify::is_prose(text);
                index < input && classify::is_number_or_time(text)
                    || timer_export::is_solve_time(text)
                    || looks_like_input
            };
            let is_comment = names[0] != "#" && cleanup::is_comment(&names[0]);
            let is_header = !is_comment
                && !names.iter().enumerate().any(is_data)
                && !classify::contains_input(line);
            // Beside other columns, a stack's moves are more likely its answer.
            let is_guessed = options.puzzle == Some(Puzzle::Reverse)
                && options.column.is_none()
                && names.len() > 1
                && column::is_called(&names[input], "moves");
            is_header.then(|| Self {
                is_guessed,
                ..Self::new(names, delimiter, options.column_index().unwrap_or(input))
            })
        })
    }

    /// The header that `line` is, if it has only words and `row` has an input under one of them.
    pub(super) fn from_next_row(
        line: &str,
        row: &str,
        options: &ReadOptions,
        splitter: &mut RowSplitter,
    ) -> Option<Self> {
        if options.column_name().is_some() {
            return None;
        }
        DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(|delimiter| {
            let [names, cells] = [line, row].map(|text| splitter.split(text, delimiter));
            let fits = names.non_empty().count() > 1 && names.texts.len() == cells.texts.len();
            if !fits || !names.non_empty().all(|(_, text)| classify::is_column_name(text)) {
                return None;
            }
            let input = options
                .column_index()
                .or_else(|| headerless::likely_column(&cells, usize::from(options.ids)))?;
            let is_header = classify::is_input(cells.get(input)) && names.get(input).len() > 2;
            let is_guessed = options.column.is_none();
            is_header.then(|| Self { is_guessed, ..Self::new(names.texts, Some(delimiter), input) })
        })
    }

    /// A header with no names, if the caller gave the column's number. `row` gives the delimiter.
    pub(super) fn from_column_number(
        row: &str,
        options: &ReadOptions,
        splitter: &mut RowSplitter,
    ) -> Option<Self> {
        let input = options.column_index()?;
        let present = DELIMITERS.into_iter().filter(|&delimiter| row.contains(delimiter));
        let ranked = present.rev().map(|delimiter| (delimiter, splitter.split(row, delimiter)));
        let best = ranked
            .filter(|(_, cells)| cells.texts.len() > 1)
            .max_by_key(|(_, cells)| (classify::is_input(cells.get(input)), cells.width() > input));
        let is_provisional =
            best.as_ref().is_none_or(|(_, cells)| !classify::is_input(cells.get(input)));
        Some(Self {
            is_provisional,
            ..Self::new(Vec::new(), best.map(|(delimiter, _)| delimiter), input)
        })
    }

    fn new(names: Vec<String>, delimiter: Option<char>, input: usize) -> Self {
        let hint_columns = puzzle_hint::hint_columns(&names);
        Self {
            names,
            delimiter,
            input,
            hint_columns,
            is_guessed: false,
            is_provisional: false,
            has_rows: false,
        }
    }

    /// Whether `line` has an input in this header's column, or a quote that may hide one.
    pub(super) fn may_be_row(&self, line: &str, splitter: &mut RowSplitter) -> bool {
        let cells = splitter.split(line, self.delimiter.unwrap_or('\t'));
        cells.is_open || classify::is_input(cells.get(self.input))
    }

    /// Whether this is the table's header, and `earlier`, which has no row under it, only a title.
    pub(super) fn is_better_than(&self, earlier: &Self) -> bool {
        let [own, other] =
            [self, earlier].map(|header| header.names.get(header.input).map_or("", String::as_str));
        let has_preferred_name = column::find(&[own, other], None) != Some(1);
        let is_wider =
            self.names.len() > earlier.names.len() && self.delimiter == earlier.delimiter;
        self.delimiter.is_some()
            && self.names != earlier.names
            && self.names.iter().all(|name| name.is_empty() || classify::is_column_name(name))
            && (has_preferred_name || is_wider)
    }

    /// Whether `line`, which parses as the header `new`, is really a header. It could also be a row
    /// that has a column's name in a note.
    pub(super) fn is_replaced_by(
        &self,
        new: &Self,
        line: &str,
        splitter: &mut RowSplitter,
    ) -> bool {
        let cells = splitter.split(line, self.delimiter.unwrap_or(','));
        let fits = new.delimiter == self.delimiter || cells.texts.len() == 1;
        let names = [self, new]
            .map(|header| header.names.get(header.input).map(|name| name.to_lowercase()));
        let has_names = new
            .names
            .iter()
            .all(|name| name.is_empty() || classify::is_column_name(name) || name == "#");
        let lacks_input = self.input >= cells.texts.len()
            || classify::is_column_name(cells.get(self.input))
                && !classify::is_input(cells.get(self.input));
        fits && has_names && lacks_input && names[0] == names[1]
    }

    /// Corrects the delimiter and the column of the inputs, where the first `row` shows them wrong.
    pub(super) fn fit_to_first_row(&mut self, row: &str, splitter: &mut RowSplitter) {
        let Some(own) = self.delimiter.filter(|_| !self.names.is_empty()) else { return };
        // Twisty Timer writes commas in its header, and semicolons in its rows.
        let cells = splitter.split(row, own);
        let lacks_input = cells.texts.len() <= self.input && !cells.is_open;
        let has_all = |&other: &char| splitter.split(row, other).texts.len() == self.names.len();
        let after_quotes = row.strip_prefix('"').and_then(csv::after_closing_quote);
        self.delimiter = (after_quotes.filter(|next| DELIMITERS.contains(next)))
            .or_else(|| DELIMITERS.into_iter().filter(|_| lacks_input).find(has_all))
            .or(self.delimiter);

        // A column called cube may name the puzzle, beside one of moves.
        let is_cube =
            self.names.get(self.input).is_some_and(|name| column::is_called(name, "cube"));
        if is_cube && puzzle_name::is_known(cells.get(self.input)) {
            let mut others = self.names.clone();
            others[self.input].clear();
            self.input = column::find(&others, None).unwrap_or(self.input);
        }
    }

    pub(super) fn field(
        &self,
        Row { mut cells, warning }: Row,
        options: &ReadOptions,
    ) -> InputField {
        let error = self.check_cell_count(&mut cells);
        let mut field = match error {
            Some(error) => InputField::from_error(error),
            None => InputField {
                hints: self.hints(&cells),
                ..InputField::from_text(cells.get(self.input))
            },
        }
        .reject_empty(LineError::EmptyColumn(self.input + 1));
        field.warning = warning;
        if self.is_guessed {
            field = field.with_guessed_column(self.input);
        }
        if !options.ids {
            return field;
        }
        let label = if self.input > 0 { Some(0) } else { column::find(&self.names, Some("id")) };
        field.with_label(label.map(|index| cells.get(index).to_owned()))
    }

    /// Joins cells that were split by mistake. Gives an error if there are still too many.
    fn check_cell_count(&self, cells: &mut Cells) -> Option<LineError> {
        let expected = self.names.len();
        if let Some(delimiter) = self.delimiter {
            cells.join_brackets(self.input, delimiter);
            // `CubeDesk` does not quote the comma in `3/9/2024, 6:02:11 PM`.
            if cells.texts.len() > expected
                && let Some(date) = column::find(&self.names, Some("date"))
                && timer_export::is_date(cells.get(date))
                && timer_export::is_time_of_day(cells.get(date + 1))
                && !self.names.get(date + 1).is_some_and(|name| column::is_called(name, "time"))
            {
                cells.join(date, 1, delimiter);
            }
        }
        let found = cells.width();
        (expected > 0 && found > expected).then_some(LineError::TooManyCells { found, expected })
    }

    fn hints(&self, cells: &Cells) -> Vec<PuzzleHint> {
        let others = self.hint_columns.iter().filter(|&&(index, _)| index != self.input);
        others.map(|&(index, kind)| PuzzleHint::new(kind, cells.get(index))).collect()
    }
}
