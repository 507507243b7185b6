//! Finds the input on a line that has no header above it.
//!
//! The delimiters also occur inside inputs, as in `3;1;2`, `[R, U]` and `down=1,17`. So a line is a
//! row only if it has the layout of an earlier row, or is very unlikely to be one input.

use super::csv::{Cells, RowSplitter};
use super::error::LineError;
use super::field::InputField;
use super::options::ReadOptions;
use super::puzzle_hint::{HintKind, PuzzleHint};
use super::puzzle_name::{self, Puzzle};
use super::warning::LineWarning;
use super::{classify, cleanup, timer_export};

/// A line is split at the first of these that it has outside quotes and brackets.
const GUESSED_DELIMITERS: [char; 3] = ['\t', ';', ','];

#[derive(Debug, Default)]
pub(super) struct HeaderlessReader {
    splitter: RowSplitter,
    /// The layout of the last row.
    layout: Option<RowLayout>,
}

#[derive(Clone, Copy, Debug)]
struct RowLayout {
    delimiter: char,
    cell_count: usize,
    /// The index of the input.
    input: usize,
}

impl HeaderlessReader {
    pub(super) fn field(&mut self, line: &str, options: &ReadOptions) -> InputField {
        if !options.ids {
            let field = self.field_without_label(line, 0);
            let may_have_label = options.puzzle.is_none_or(|puzzle| puzzle == Puzzle::Reverse)
                && field.text.as_deref().is_ok_and(may_be_a_labelled_stack);
            return InputField {
                warning: field.warning.or(may_have_label.then_some(LineWarning::ReadWhole)),
                ..field
            };
        }
        let (label, rest) = split_label(line.trim());
        let skipped = usize::from(rest.trim_start_matches(' ').starts_with(GUESSED_DELIMITERS));
        let field = self.field_without_label(&rest.trim_start_matches(' ')[skipped..], skipped);
        field.reject_empty(LineError::Empty).with_label(Some(label.to_owned()))
    }

    /// The field of `line`, which comes after `skipped` columns.
    fn field_without_label(&mut self, line: &str, skipped: usize) -> InputField {
        let bare = cleanup::without_hash_comment(line);
        let is_plain = !line.contains(GUESSED_DELIMITERS) || cleanup::is_stickers(bare.trim());
        let is_timer_entry =
            || timer_export::after_solve_time(line).is_some() && !bare.contains('\t');
        if is_plain || is_timer_entry() {
            return InputField::from_text(line);
        }
        // A comment in one cell must not hide the cells after it.
        let known =
            self.layout.map(|layout| (layout, cells(line, layout.delimiter, &mut self.splitter)));
        let known = known.filter(|(layout, cells)| layout.cell_count == cells.texts.len());
        let uncommented =
            &if bare.contains('\t') { bare.to_owned() } else { cleanup::without_comments(line) };
        let (layout, cells) = match known {
            Some((layout, cells)) if classify::is_multi_item_input(cells.get(layout.input)) => {
                (layout, cells)
            }
            _ => match self
                .guess_layout(uncommented)
                .or_else(|| self.guess_layout_past_comment(uncommented, line))
                .or(known)
            {
                Some(found) => found,
                None => return self.whole_line(bare, uncommented, skipped),
            },
        };
        self.layout = Some(layout);
        let column = skipped + layout.input;
        let mut field = InputField::from_text(cells.get(layout.input))
            .reject_empty(LineError::EmptyColumn(column + 1));
        // Twisty Timer's rows start with their puzzle.
        let first = cells.get(0);
        if layout.input > 0
            && puzzle_name::is_known(first)
            && (line.starts_with('"') || !classify::is_number_or_time(first))
        {
            field.hints.push(PuzzleHint::new(HintKind::MaybePuzzle, first));
        }
        field.with_guessed_column(column)
    }

    /// The field of a line that has a delimiter but is not a row.
    fn whole_line(&mut self, line: &str, before_comments: &str, skipped: usize) -> InputField {
        let before_comments = cleanup::without_list_number(before_comments.trim_start());
        let Some((_, cells)) = split_at_first_delimiter(before_comments, &mut self.splitter) else {
            return InputField::from_text(line);
        };
        let mut filled = cells.non_empty().map(|(_, text)| text);
        match (filled.next(), filled.next()) {
            (None, _) => InputField::from_text(""),
            // A spreadsheet pads every line with empty cells.
            (Some(only), None) if before_comments.contains('"') => InputField::from_text(only),
            (Some(only), None) => self.field_without_label(only, skipped),
            _ => InputField {
                warning: has_mixed_separators(&cells).then_some(LineWarning::ReadWhole),
                ..InputField::from_text(line)
            },
        }
    }

    fn guess_layout(&mut self, line: &str) -> Option<(RowLayout, Cells)> {
        let (delimiter, cells) = split_at_first_delimiter(line, &mut self.splitter)?;
        let input = likely_column(&cells, 0)
            .filter(|&input| classify::has_several_items(cells.get(input)))?;
        let text = cells.get(input);
        let has_quotes =
            line.trim_start().starts_with('"') || line.contains(&format!("{delimiter}\""));
        let has_numbers = cells.non_empty().any(|(_, text)| classify::is_number_or_time(text));
        let has_prose =
            cells.non_empty().any(|(_, text)| classify::is_prose(text) && text.len() > 3);
        // People put a space after a comma between moves, and spreadsheets do not.
        let has_no_space_after_delimiter =
            text.contains(' ') && !line.contains(&format!("{delimiter} "));
        let is_cube = (text.contains(char::is_alphabetic) || cleanup::is_stickers(text))
            && !text.contains('=');
        let is_row = delimiter == '\t'
            || has_quotes
            || is_cube
                && (has_numbers
                    || (has_prose || has_no_space_after_delimiter) && classify::is_input(text));
        let layout = RowLayout { delimiter, cell_count: cells.texts.len(), input };
        (is_row && cells.non_empty().count() > 1 && !is_six_faces(&cells))
            .then_some((layout, cells))
    }

    fn guess_layout_past_comment(
        &mut self,
        before_comment: &str,
        line: &str,
    ) -> Option<(RowLayout, Cells)> {
        let is_cut_short = before_comment.len() < line.len() && !classify::is_input(before_comment);
        is_cut_short.then(|| self.guess_layout(line)).flatten()
    }
}

/// The cells of `line` by the first delimiter that makes several.
pub(super) fn split_at_first_delimiter(
    line: &str,
    splitter: &mut RowSplitter,
) -> Option<(char, Cells)> {
    let present = GUESSED_DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
    present
        .map(|delimiter| (delimiter, cells(line, delimiter, splitter)))
        .find(|(_, cells)| cells.texts.len() > 1)
}

fn cells(line: &str, delimiter: char, splitter: &mut RowSplitter) -> Cells {
    /// Only this many cells are joined, since a line with more is one long input.
    const MAX_JOINS: usize = 64;
    let mut cells = splitter.split(line, delimiter);
    for index in 0..MAX_JOINS.min(cells.texts.len()) {
        cells.join_brackets(index, delimiter);
    }
    cells
}

/// The first cell from `start` on that looks like an input or, failing that, like a mistyped one.
pub(super) fn likely_column(cells: &Cells, start: usize) -> Option<usize> {
    let candidates = cells.non_empty().filter(|&(index, text)| {
        index >= start && !classify::is_number_or_time(text) && !text.starts_with("//")
    });
    let first = |test: fn(&str) -> bool| candidates.clone().find(|(_, text)| test(text));
    let looks_like_input =
        |text: &str| classify::has_several_items(text) && !classify::is_prose(text);
    first(looks_like_input)
        .or_else(|| first(classify::has_several_items))
        .or_else(|| first(classify::is_input))
        .map(|(index, _)| index)
}

/// Whether the line has two kinds of separator, as in `101,3 1 2` or `4;3,1,2`.
pub(super) fn has_mixed_separators(cells: &Cells) -> bool {
    let has_words = |text: &str| cleanup::without_list_number(text).contains([' ', ',']);
    let is_position = cells.non_empty().any(|(_, text)| text.contains('='));
    cells.non_empty().count() > 1
        && cells.non_empty().any(|(_, text)| has_words(text))
        && !is_position
        && !is_six_faces(cells)
}

fn is_six_faces(cells: &Cells) -> bool {
    let lengths: Vec<_> = cells.non_empty().map(|(_, text)| text.chars().count()).take(7).collect();
    lengths.len() == 6 && lengths == [lengths[0]; 6]
}

/// Whether `text` is a number and then either a list in brackets, or a complete stack that counts
/// from 0 or 1 and does not need that number.
fn may_be_a_labelled_stack(text: &str) -> bool {
    let after_number = text.trim_start_matches(cleanup::is_digit);
    if after_number.len() < text.len() && after_number.trim_start().starts_with(['[', '(', '{']) {
        return true;
    }
    let Some(mut numbers) =
        classify::numbers(text).filter(|all| all.len() > 3 && !text.starts_with(['[', '(', '{']))
    else {
        return false;
    };
    numbers[1..].sort_unstable();
    let (first, rest) = (numbers[0], &numbers[1..]);
    let run = rest[0]..rest[0].saturating_add(rest.len() as i64);
    matches!(run.start, 0 | 1) && first != run.end && rest.iter().copied().eq(run)
}

/// The label that `line` starts with, and the rest.
pub(super) fn split_label(line: &str) -> (&str, &str) {
    if let Some(split) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        return split;
    }
    let (word, rest) = line.split_at(line.find([' ', '\t', ';', ',']).unwrap_or(line.len()));
    match rest.split_once('\t') {
        // Before a tab, a label may have spaces.
        Some((more, _))
            if more.starts_with(' ')
                && !classify::is_number_or_time(word)
                && !classify::is_multi_item_input(more.trim()) =>
        {
            let (label, rest) = line.split_at(word.len() + more.len());
            (label.trim_end(), rest)
        }
        _ if rest.starts_with(' ') => (word.strip_suffix(['.', ':', ')']).unwrap_or(word), rest),
        _ => (word, rest),
    }
}
