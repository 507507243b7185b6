//! The puzzle and the size that a file gives an input.

use super::column::is_called;
use super::{LineError, Wanted};

/// A puzzle whose inputs a file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// A cube of either size.
    Cube,
    /// REVERSE.
    Reverse,
    /// Bridg-It.
    Bridgit,
}

/// What a column, or a member in JSON, says about the input beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    /// It often names the puzzle, but may name a competition or a brand.
    MaybePuzzle,
    Size,
}

impl Role {
    pub(super) fn of(name: &str) -> Option<Self> {
        let roles: [(_, &[_]); 3] = [
            (Self::Puzzle, &["puzzle", "puzzletype", "puzzlename", "cubetype", "eventid"]),
            (Self::MaybePuzzle, &["event", "cube", "type", "category", "game", "scrambletype"]),
            (Self::Size, &["size", "boardsize", "cubesize", "stacksize"]),
        ];
        let has = |names: &[&str]| names.iter().any(|known| is_called(name, known));
        roles.into_iter().find(|(_, names)| has(names)).map(|(role, _)| role)
    }
}

/// How the names of other puzzles end, in the timers and at competitions.
const OTHERS: [&str; 16] = [
    "skewb",
    "minx",
    "pyra",
    "pyram",
    "mega",
    "clock",
    "sq1",
    "squan",
    "square1",
    "squareone",
    "fto",
    "kilo",
    "redicube",
    "ivycube",
    "gearcube",
    "dinocube",
];

#[derive(Clone, Copy, PartialEq)]
enum Named {
    Ours(Puzzle, Option<usize>),
    Other,
    Unknown,
    /// A plain number, which counts the puzzles and does not name one.
    Nothing,
}

/// Whether `text` is the name of some puzzle.
pub(super) fn is_known(text: &str) -> bool {
    matches!(named(text), Named::Ours(..) | Named::Other)
}

/// The size that `remarks` give an input. `is_scramble` says that the input could be any puzzle's.
pub(super) fn size(
    remarks: &[(Role, String)],
    is_scramble: bool,
    wanted: &Wanted,
) -> Result<Option<usize>, LineError> {
    let has_sure_name = remarks.iter().any(|(role, _)| *role == Role::Puzzle);
    let mut size = None;
    for (role, text) in remarks.iter().filter(|(_, text)| !text.is_empty()) {
        let excerpt = || text.chars().take(40).collect();
        let found = match (role, named(text)) {
            (Role::Size, _) => Some(width(text).ok_or_else(|| LineError::BadSize(excerpt()))?),
            (Role::MaybePuzzle, _) if has_sure_name => None,
            (_, Named::Ours(puzzle, size)) if wanted.puzzle.is_none_or(|own| own == puzzle) => size,
            (_, Named::Ours(..) | Named::Other) => return Err(LineError::OtherPuzzle(excerpt())),
            (Role::Puzzle, Named::Unknown) if is_scramble => {
                return Err(LineError::OtherPuzzle(excerpt()));
            }
            _ => None,
        };
        if let (Some(found), Some(expected)) = (found, size.or(wanted.size))
            && found != expected
        {
            return Err(LineError::other_size(found, expected));
        }
        size = size.or(found);
    }
    Ok(size)
}

/// Reads `5`, `5.0`, `5x5` or `5x5x5`.
fn width(text: &str) -> Option<usize> {
    let mut sides =
        text.split(['x', 'X', '×']).map(|side| side.trim().trim_end_matches(".0").parse().ok());
    let width = sides.next()??;
    sides.all(|side| side == Some(width)).then_some(width)
}

fn named(text: &str) -> Named {
    let name: String =
        (text.chars().take(40).filter(|symbol| symbol.is_alphanumeric() || *symbol == '×'))
            .map(|symbol| if symbol == '×' { 'x' } else { symbol.to_ascii_lowercase() })
            .collect();
    let cube = |width| Named::Ours(Puzzle::Cube, Some(width));
    match (name.as_str(), cube_width(&name)) {
        (_, Some(width @ (2 | 3))) => cube(width),
        ("rubik" | "rubiks" | "rubikscube" | "oh" | "bld" | "3bld" | "mbld" | "fmc", _) => cube(3),
        ("pocket" | "pocketcube", _) => cube(2),
        ("cube", _) => Named::Ours(Puzzle::Cube, None),
        ("reverse" | "pancake" | "pancakes", _) => Named::Ours(Puzzle::Reverse, None),
        ("bridgit", _) => Named::Ours(Puzzle::Bridgit, None),
        (_, Some(_)) | ("4bld" | "5bld", _) => Named::Other,
        _ if OTHERS.iter().any(|other| name.ends_with(other)) => Named::Other,
        _ if name.bytes().all(|byte| byte.is_ascii_digit()) => Named::Nothing,
        _ => Named::Unknown,
    }
}

/// The width in `333`, `3x3`, `3x3x3cube` or `333oh`, or 0 for a cuboid such as `3x3x2`.
fn cube_width(name: &str) -> Option<usize> {
    let digit = name.chars().next().filter(char::is_ascii_digit)?;
    let width = digit.to_digit(10)? as usize;
    let starts = [
        format!("{digit}x{digit}x{digit}"),
        format!("{digit}x{digit}"),
        digit.to_string().repeat(3),
    ];
    let Some(rest) = starts.iter().find_map(|start| name.strip_prefix(start.as_str())) else {
        return name
            .strip_prefix(digit)?
            .strip_prefix('x')?
            .starts_with(|next: char| next.is_ascii_digit())
            .then_some(0);
    };
    let goes_on = rest.trim_start_matches('x').starts_with(|next: char| next.is_ascii_digit());
    match (goes_on, name.contains('x')) {
        (false, _) => Some(width).filter(|&width| width > 1),
        (true, true) => Some(0),
        (true, false) => None,
    }
}
