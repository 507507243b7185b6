//! Where the input is on a line that no header explains.
//!
//! The delimiters also occur inside inputs, as in `3;1;2`, `[R, U]` and `down=1,17`. So a line is a
//! row only if an earlier row says so, or if it could hardly be anything else.

use super::csv::{Cells, Splitter};
use super::field::Field;
use super::puzzle::{self, Hint, Role};
use super::{LineError, LineWarning, Puzzle, Wanted, shape, tidy, timer};

/// A line is split at the first of these that it has outside quotes and brackets.
const GUESSED_DELIMITERS: [char; 3] = ['\t', ';', ','];

#[derive(Debug, Default)]
pub(super) struct Headerless {
    splitter: Splitter,
    /// That of the last line that was a row.
    layout: Option<Layout>,
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    delimiter: char,
    count: usize,
    input: usize,
}

impl Headerless {
    pub(super) fn field(&mut self, line: &str, wanted: &Wanted) -> Field {
        if !wanted.ids {
            let field = self.unlabelled(line, 0);
            let is_doubtful = wanted.puzzle.is_none_or(|puzzle| puzzle == Puzzle::Reverse)
                && field.text.as_deref().is_ok_and(may_be_a_labelled_stack);
            return Field {
                warning: field.warning.or(is_doubtful.then_some(LineWarning::ReadWhole)),
                ..field
            };
        }
        let (label, rest) = split_label(line.trim());
        let skipped = usize::from(rest.trim_start_matches(' ').starts_with(GUESSED_DELIMITERS));
        let field = self.unlabelled(&rest.trim_start_matches(' ')[skipped..], skipped);
        field.or_if_empty(LineError::Empty).labelled(Some(label.to_owned()))
    }

    /// The field of `line`, which comes after `skipped` columns.
    fn unlabelled(&mut self, line: &str, skipped: usize) -> Field {
        let bare = tidy::without_hash_comment(line);
        let is_plain = !line.contains(GUESSED_DELIMITERS) || tidy::is_stickers(bare.trim());
        let is_timers = || timer::after_result(line).is_some() && !bare.contains('\t');
        if is_plain || is_timers() {
            return Field::of(line);
        }
        // A comment in one cell must not hide the cells after it.
        let known =
            self.layout.map(|layout| (layout, cells(line, layout.delimiter, &mut self.splitter)));
        let known = known.filter(|(layout, cells)| layout.count == cells.texts.len());
        let uncommented =
            &if bare.contains('\t') { bare.to_owned() } else { tidy::without_comments(line) };
        let (layout, cells) = match known {
            Some((layout, cells)) if shape::is_whole_input(cells.get(layout.input)) => {
                (layout, cells)
            }
            _ => match self
                .guess(uncommented)
                .or_else(|| self.guess_past_comment(uncommented, line))
                .or(known)
            {
                Some(found) => found,
                None => return self.unsplit(bare, uncommented, skipped),
            },
        };
        self.layout = Some(layout);
        let column = skipped + layout.input;
        let mut field =
            Field::of(cells.get(layout.input)).or_if_empty(LineError::EmptyColumn(column + 1));
        // Twisty Timer's rows start with their puzzle.
        let first = cells.get(0);
        if layout.input > 0
            && puzzle::is_known(first)
            && (line.starts_with('"') || !shape::is_figure(first))
        {
            field.hints.push(Hint::new(Role::MaybePuzzle, first));
        }
        field.guessed(column)
    }

    /// The field of a line that is no row, though it has a delimiter.
    fn unsplit(&mut self, line: &str, before_comments: &str, skipped: usize) -> Field {
        let before_comments = tidy::without_list_number(before_comments.trim_start());
        let Some((_, cells)) = first_split(before_comments, &mut self.splitter) else {
            return Field::of(line);
        };
        let mut filled = cells.filled().map(|(_, text)| text);
        match (filled.next(), filled.next()) {
            (None, _) => Field::of(""),
            // A spreadsheet pads every line with empty cells.
            (Some(only), None) if before_comments.contains('"') => Field::of(only),
            (Some(only), None) => self.unlabelled(only, skipped),
            _ => Field {
                warning: has_mixed_gaps(&cells).then_some(LineWarning::ReadWhole),
                ..Field::of(line)
            },
        }
    }

    fn guess(&mut self, line: &str) -> Option<(Layout, Cells)> {
        let (delimiter, cells) = first_split(line, &mut self.splitter)?;
        let input = likely_column(&cells, 0).filter(|&input| shape::is_whole(cells.get(input)))?;
        let text = cells.get(input);
        let has_quotes =
            line.trim_start().starts_with('"') || line.contains(&format!("{delimiter}\""));
        let has_figures = cells.filled().any(|(_, text)| shape::is_figure(text));
        let has_words = cells.filled().any(|(_, text)| shape::is_words(text) && text.len() > 3);
        // People put a space after a comma between moves, and spreadsheets do not.
        let is_tight = text.contains(' ') && !line.contains(&format!("{delimiter} "));
        let is_cube =
            (text.contains(char::is_alphabetic) || tidy::is_stickers(text)) && !text.contains('=');
        let is_row = delimiter == '\t'
            || has_quotes
            || is_cube && (has_figures || (has_words || is_tight) && shape::is_input(text));
        let layout = Layout { delimiter, count: cells.texts.len(), input };
        (is_row && cells.filled().count() > 1 && !is_six_faces(&cells)).then_some((layout, cells))
    }

    fn guess_past_comment(&mut self, before_comment: &str, line: &str) -> Option<(Layout, Cells)> {
        let is_cut_short = before_comment.len() < line.len() && !shape::is_input(before_comment);
        is_cut_short.then(|| self.guess(line)).flatten()
    }
}

/// The cells of `line` by the first delimiter that makes several.
pub(super) fn first_split(line: &str, splitter: &mut Splitter) -> Option<(char, Cells)> {
    let present = GUESSED_DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
    present
        .map(|delimiter| (delimiter, cells(line, delimiter, splitter)))
        .find(|(_, cells)| cells.texts.len() > 1)
}

fn cells(line: &str, delimiter: char, splitter: &mut Splitter) -> Cells {
    /// Past this, a line is one long input and no row.
    const MOST_JOINS: usize = 64;
    let mut cells = splitter.split(line, delimiter);
    for index in 0..MOST_JOINS.min(cells.texts.len()) {
        cells.join_brackets(index, delimiter);
    }
    cells
}

/// The first cell from `start` on that is plainly an input or, failing that, could be a faulty one.
pub(super) fn likely_column(cells: &Cells, start: usize) -> Option<usize> {
    let candidates = cells.filled().filter(|&(index, text)| {
        index >= start && !shape::is_figure(text) && !text.starts_with("//")
    });
    let first = |test: fn(&str) -> bool| candidates.clone().find(|(_, text)| test(text));
    let is_attempt = |text: &str| shape::is_whole(text) && !shape::is_words(text);
    first(is_attempt)
        .or_else(|| first(shape::is_whole))
        .or_else(|| first(shape::is_input))
        .map(|(index, _)| index)
}

/// Whether the gaps are of two kinds, as in `101,3 1 2` or `4;3,1,2`.
pub(super) fn has_mixed_gaps(cells: &Cells) -> bool {
    let has_words = |text: &str| tidy::without_list_number(text).contains([' ', ',']);
    let is_position = cells.filled().any(|(_, text)| text.contains('='));
    cells.filled().count() > 1
        && cells.filled().any(|(_, text)| has_words(text))
        && !is_position
        && !is_six_faces(cells)
}

fn is_six_faces(cells: &Cells) -> bool {
    let lengths: Vec<_> = cells.filled().map(|(_, text)| text.chars().count()).take(7).collect();
    lengths.len() == 6 && lengths == [lengths[0]; 6]
}

/// Whether `text` is a number and then a list in brackets, or a number and then a whole stack from
/// 0 or 1 that it does not belong to.
fn may_be_a_labelled_stack(text: &str) -> bool {
    let after_number = text.trim_start_matches(tidy::is_digit);
    if after_number.len() < text.len() && after_number.trim_start().starts_with(['[', '(', '{']) {
        return true;
    }
    let Some(mut numbers) =
        shape::numbers(text).filter(|all| all.len() > 3 && !text.starts_with(['[', '(', '{']))
    else {
        return false;
    };
    numbers[1..].sort_unstable();
    let (first, rest) = (numbers[0], &numbers[1..]);
    let run = rest[0]..rest[0].saturating_add(rest.len() as i64);
    matches!(run.start, 0 | 1) && first != run.end && rest.iter().copied().eq(run)
}

/// The label that `line` starts with, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    if let Some(split) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
        return split;
    }
    let (word, rest) = line.split_at(line.find([' ', '\t', ';', ',']).unwrap_or(line.len()));
    match rest.split_once('\t') {
        // Before a tab, a label may have spaces.
        Some((more, _))
            if more.starts_with(' ')
                && !shape::is_figure(word)
                && !shape::is_whole_input(more.trim()) =>
        {
            let (label, rest) = line.split_at(word.len() + more.len());
            (label.trim_end(), rest)
        }
        _ if rest.starts_with(' ') => (word.strip_suffix(['.', ':', ')']).unwrap_or(word), rest),
        _ => (word, rest),
    }
}
