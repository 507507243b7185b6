//! A table's header, which says where each row has its input.

use super::csv::{self, Cells, DELIMITERS, Splitter};
use super::field::Field;
use super::puzzle::{Hint, Role};
use super::{
    Column, LineError, LineWarning, Puzzle, Wanted, column, headerless, puzzle, shape, tidy, timer,
};

#[derive(Debug)]
pub(super) struct Header {
    /// Empty if the table has no header, and the caller gave the column's number.
    pub(super) names: Vec<String>,
    /// `None` for a single column, in which no character is a delimiter.
    pub(super) delimiter: Option<char>,
    /// The index of the inputs.
    pub(super) input: usize,
    /// The other columns that name a row's puzzle or size.
    roles: Vec<(usize, Role)>,
    is_guessed: bool,
    /// It only stands in for a header, by a row that had no input.
    pub(super) is_tentative: bool,
    pub(super) has_rows: bool,
}

/// A record under a header.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Cells,
    pub(super) warning: Option<LineWarning>,
}

impl Header {
    /// The header that `line` is, if it has a name for the inputs.
    pub(super) fn named(line: &str, wanted: &Wanted, splitter: &mut Splitter) -> Option<Self> {
        let name = match &wanted.column {
            Some(Column::Name(name)) => Some(name.as_str()),
            _ => None,
        };
        let present = DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
        present.map(Some).chain([None]).find_map(|delimiter| {
            let names = match delimiter {
                Some(delimiter) => {
                    Some(splitter.split(line, delimiter).texts).filter(|names| names.len() > 1)?
                }
                None => vec![tidy::unquoted(line.trim()).to_owned()],
            };
            let input = column::find(&names, name)?;
            // Among a row's numbers and inputs, such a word is a note. A column may be called 2024.
            let is_data = |(index, text): (usize, &String)| {
                let is_attempt = text.contains(' ') && !shape::is_words(text);
                index < input && shape::is_figure(text) || timer::is_result(text) || is_attempt
            };
            let is_comment = names[0] != "#" && tidy::is_comment(&names[0]);
            let is_header =
                !is_comment && !names.iter().enumerate().any(is_data) && !shape::has_an_input(line);
            // Beside other columns, a stack's moves are more likely its answer.
            let is_guessed = wanted.puzzle == Some(Puzzle::Reverse)
                && wanted.column.is_none()
                && names.len() > 1
                && column::is_called(&names[input], "moves");
            is_header.then(|| Self {
                is_guessed,
                ..Self::new(names, delimiter, numbered(wanted).unwrap_or(input))
            })
        })
    }

    /// The header that `line` is, if it has only words and `row` has an input under one of them.
    pub(super) fn above(
        line: &str,
        row: &str,
        wanted: &Wanted,
        splitter: &mut Splitter,
    ) -> Option<Self> {
        if matches!(wanted.column, Some(Column::Name(_))) {
            return None;
        }
        DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(|delimiter| {
            let [names, cells] = [line, row].map(|text| splitter.split(text, delimiter));
            let fits = names.filled().count() > 1 && names.texts.len() == cells.texts.len();
            if !fits || !names.filled().all(|(_, text)| shape::is_name(text)) {
                return None;
            }
            let input = numbered(wanted)
                .or_else(|| headerless::likely_column(&cells, usize::from(wanted.ids)))?;
            let is_header = shape::is_input(cells.get(input)) && names.get(input).len() > 2;
            let is_guessed = wanted.column.is_none();
            is_header.then(|| Self { is_guessed, ..Self::new(names.texts, Some(delimiter), input) })
        })
    }

    /// What stands in for a header when the caller gave the column's number, by the first `row`.
    pub(super) fn of_number(row: &str, wanted: &Wanted, splitter: &mut Splitter) -> Option<Self> {
        let input = numbered(wanted)?;
        let present = DELIMITERS.into_iter().filter(|&delimiter| row.contains(delimiter));
        let ranked = present.rev().map(|delimiter| (delimiter, splitter.split(row, delimiter)));
        let best = ranked
            .filter(|(_, cells)| cells.texts.len() > 1)
            .max_by_key(|(_, cells)| (shape::is_input(cells.get(input)), cells.width() > input));
        let is_tentative =
            best.as_ref().is_none_or(|(_, cells)| !shape::is_input(cells.get(input)));
        Some(Self {
            is_tentative,
            ..Self::new(Vec::new(), best.map(|(delimiter, _)| delimiter), input)
        })
    }

    fn new(names: Vec<String>, delimiter: Option<char>, input: usize) -> Self {
        let roles = puzzle::roles(&names);
        Self {
            names,
            delimiter,
            input,
            roles,
            is_guessed: false,
            is_tentative: false,
            has_rows: false,
        }
    }

    /// Whether `line` has an input in this header's column, or a quote that may hide one.
    pub(super) fn may_have_row(&self, line: &str, splitter: &mut Splitter) -> bool {
        let cells = splitter.split(line, self.delimiter.unwrap_or('\t'));
        cells.is_open || shape::is_input(cells.get(self.input))
    }

    /// Whether this, and not `earlier` above it with no row between, is the table's header.
    pub(super) fn outranks(&self, earlier: &Self) -> bool {
        let [own, other] =
            [self, earlier].map(|header| header.names.get(header.input).map_or("", String::as_str));
        let is_as_sure = column::find(&[own, other], None) != Some(1);
        let is_wider =
            self.names.len() > earlier.names.len() && self.delimiter == earlier.delimiter;
        self.delimiter.is_some()
            && self.names != earlier.names
            && self.names.iter().all(|name| name.is_empty() || shape::is_name(name))
            && (is_as_sure || is_wider)
    }

    /// Whether `line`, which reads as the header `new`, is one and not a row with a name in a note.
    pub(super) fn gives_way_to(&self, new: &Self, line: &str, splitter: &mut Splitter) -> bool {
        let cells = splitter.split(line, self.delimiter.unwrap_or(','));
        let fits = new.delimiter == self.delimiter || cells.texts.len() == 1;
        let names = [self, new]
            .map(|header| header.names.get(header.input).map(|name| name.to_lowercase()));
        let has_names =
            new.names.iter().all(|name| name.is_empty() || shape::is_name(name) || name == "#");
        let lacks_input = self.input >= cells.texts.len()
            || shape::is_name(cells.get(self.input)) && !shape::is_input(cells.get(self.input));
        fits && has_names && lacks_input && names[0] == names[1]
    }

    /// Takes from the first `row` what the header alone cannot tell.
    pub(super) fn fit_to_first_row(&mut self, row: &str, splitter: &mut Splitter) {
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
        if is_cube && puzzle::is_known(cells.get(self.input)) {
            let mut others = self.names.clone();
            others[self.input].clear();
            self.input = column::find(&others, None).unwrap_or(self.input);
        }
    }

    pub(super) fn field(&self, Row { mut cells, warning }: Row, wanted: &Wanted) -> Field {
        let too_many = self.surplus(&mut cells);
        let mut field = match too_many {
            Some(error) => Field::refused(error),
            None => Field { hints: self.hints(&cells), ..Field::of(cells.get(self.input)) },
        }
        .or_if_empty(LineError::EmptyColumn(self.input + 1));
        field.warning = warning;
        if self.is_guessed {
            field = field.guessed(self.input);
        }
        if !wanted.ids {
            return field;
        }
        let label = if self.input > 0 { Some(0) } else { column::find(&self.names, Some("id")) };
        field.labelled(label.map(|index| cells.get(index).to_owned()))
    }

    /// Joins the cells that are really one, and says if there are still more than the header has.
    fn surplus(&self, cells: &mut Cells) -> Option<LineError> {
        let expected = self.names.len();
        if let Some(delimiter) = self.delimiter {
            cells.join_brackets(self.input, delimiter);
            // `CubeDesk` does not quote the comma in `3/9/2024, 6:02:11 PM`.
            if cells.texts.len() > expected
                && let Some(date) = column::find(&self.names, Some("date"))
                && timer::is_date(cells.get(date))
                && timer::is_time_of_day(cells.get(date + 1))
                && !self.names.get(date + 1).is_some_and(|name| column::is_called(name, "time"))
            {
                cells.join(date, 1, delimiter);
            }
        }
        let found = cells.width();
        (expected > 0 && found > expected).then_some(LineError::TooManyCells { found, expected })
    }

    fn hints(&self, cells: &Cells) -> Vec<Hint> {
        let others = self.roles.iter().filter(|&&(index, _)| index != self.input);
        others.map(|&(index, role)| Hint::new(role, cells.get(index))).collect()
    }
}

fn numbered(wanted: &Wanted) -> Option<usize> {
    match wanted.column {
        Some(Column::Number(number)) => Some(number.get() - 1),
        _ => None,
    }
}
