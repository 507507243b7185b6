//! The puzzle and the size that the other cells of a row give its input.

use super::column;
use super::error::LineError;
use super::options::ReadOptions;
use super::puzzle_name::{self, MAX_NAME_CHARS, NamedPuzzle};
use super::warning::LineWarning;

/// What a column, or a member in JSON, says about the input beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HintKind {
    Puzzle,
    /// It often names the puzzle, but may name a competition or a brand.
    MaybePuzzle,
    Size,
    /// It is a size if it is written as `5x5`, and is otherwise ignored.
    MaybeSize,
}

const HINT_COLUMNS: [(HintKind, &[&str]); 4] = [
    (HintKind::Puzzle, &["puzzle", "puzzletype", "puzzlename", "cubetype", "eventid"]),
    (
        HintKind::MaybePuzzle,
        &["event", "eventname", "discipline", "cube", "type", "category", "game", "scrambletype"],
    ),
    (HintKind::Size, &["size", "boardsize", "cubesize", "stacksize"]),
    (HintKind::MaybeSize, &["board"]),
];

/// The index and the kind of each of `names` that is a hint. Of two with one name, the first counts.
pub(super) fn hint_columns(names: &[impl AsRef<str>]) -> Vec<(usize, HintKind)> {
    let known =
        HINT_COLUMNS.iter().flat_map(|&(kind, all)| all.iter().map(move |known| (kind, known)));
    known
        .filter_map(|(kind, known)| {
            Some((names.iter().position(|name| column::is_called(name.as_ref(), known))?, kind))
        })
        .collect()
}

/// A cell that may name the puzzle or the size of the input beside it.
#[derive(Clone, Debug)]
pub(super) struct PuzzleHint {
    pub(super) kind: HintKind,
    pub(super) text: String,
}

impl PuzzleHint {
    pub(super) fn new(kind: HintKind, text: &str) -> Self {
        Self { kind, text: text.chars().take(MAX_NAME_CHARS).collect() }
    }
}

/// The size that `hints` give an input.
///
/// `is_scramble` means that the input is moves, which could be for any puzzle.
pub(super) fn size(
    hints: &[PuzzleHint],
    is_scramble: bool,
    options: &ReadOptions,
) -> Result<Option<usize>, LineError> {
    let has_puzzle_column =
        hints.iter().any(|hint| hint.kind == HintKind::Puzzle && !hint.text.is_empty());
    let mut size = None;
    for PuzzleHint { kind, text } in hints.iter().filter(|hint| !hint.text.is_empty()) {
        let found = match (kind, puzzle_name::identify(text)) {
            _ if options.puzzle.is_some_and(|own| puzzle_name::is_twisty(text, own)) => None,
            (HintKind::Size, _) => Some(
                puzzle_name::parse_width(text).ok_or_else(|| LineError::BadSize(text.clone()))?,
            ),
            (HintKind::MaybeSize, _) => {
                puzzle_name::parse_width(text).filter(|_| text.contains(['x', 'X', '×']))
            }
            (HintKind::MaybePuzzle, _) if has_puzzle_column => None,
            // Beside anything but a scramble, 333 is taken for a row number.
            _ if !is_scramble && text.bytes().all(|byte| byte.is_ascii_digit()) => None,
            (_, NamedPuzzle::Supported(puzzle, size))
                if options.puzzle.is_none_or(|own| own == puzzle) =>
            {
                size
            }
            (_, NamedPuzzle::Supported(..) | NamedPuzzle::Other) => {
                return Err(LineError::OtherPuzzle(text.clone()));
            }
            (HintKind::Puzzle, NamedPuzzle::Unknown) if is_scramble => {
                return Err(LineError::OtherPuzzle(text.clone()));
            }
            _ => None,
        };
        if let (Some(found), Some(expected)) = (found, size.or(options.size))
            && found != expected
        {
            return Err(LineError::other_size(found, expected));
        }
        size = size.or(found);
    }
    Ok(size)
}

/// Why the default size may be wrong for an input whose `hints` gave it none.
pub(super) fn size_warning(hints: &[PuzzleHint], is_scramble: bool) -> Option<LineWarning> {
    hints.iter().find_map(|hint| match (hint.kind, hint.text.as_bytes()) {
        (HintKind::Size, _) => Some(LineWarning::NoSize),
        (HintKind::Puzzle, [b'2' | b'4'..=b'7']) if is_scramble => {
            Some(LineWarning::NumberNotTakenForSize)
        }
        (HintKind::MaybeSize, [b'2'..=b'9']) => Some(LineWarning::NumberNotTakenForSize),
        _ => None,
    })
}
