//! The puzzle and the size that a file gives an input.

use super::column::is_called;
use super::{LineError, LineWarning, Wanted};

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
    /// It is a size if it is written as `5x5`, and otherwise a number among others.
    MaybeSize,
}

const ROLES: [(Role, &[&str]); 4] = [
    (Role::Puzzle, &["puzzle", "puzzletype", "puzzlename", "cubetype", "eventid"]),
    (
        Role::MaybePuzzle,
        &["event", "eventname", "discipline", "cube", "type", "category", "game", "scrambletype"],
    ),
    (Role::Size, &["size", "boardsize", "cubesize", "stacksize"]),
    (Role::MaybeSize, &["board"]),
];

/// The places among `names` of those that have a role. Of two with one name, the first counts.
pub(super) fn roles(names: &[impl AsRef<str>]) -> Vec<(usize, Role)> {
    let known = ROLES.iter().flat_map(|&(role, all)| all.iter().map(move |known| (role, known)));
    known
        .filter_map(|(role, known)| {
            Some((names.iter().position(|name| is_called(name.as_ref(), known))?, role))
        })
        .collect()
}

/// What a record says in a column that has a role.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) role: Role,
    pub(super) text: String,
}

impl Hint {
    pub(super) fn new(role: Role, text: &str) -> Self {
        Self { role, text: text.chars().take(MOST_CHARACTERS).collect() }
    }
}

/// No name of a puzzle has more.
const MOST_CHARACTERS: usize = 48;

/// The words for other puzzles in the timers and at competitions, but for those that end in `minx`.
const OTHERS: [&str; 22] = [
    "skewb",
    "skb",
    "pyr",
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
    "redi",
    "ivy",
    "gear",
    "dino",
    "revenge",
    "professor",
    "professors",
    "4bld",
    "5bld",
];

#[derive(Clone, Copy, PartialEq)]
enum Named {
    Ours(Puzzle, Option<usize>),
    Other,
    Unknown,
    /// A number, which counts the puzzles and does not name one.
    Nothing,
}

/// Whether all of `text` is the name of some puzzle, or such a name and then a variant.
pub(super) fn is_known(text: &str) -> bool {
    let words = words(text);
    let first = words.first().map_or("", String::as_str);
    let is_named = |name: &str| matches!(named_by_word(name), Named::Ours(..) | Named::Other);
    is_named(&words.concat())
        || is_named(first)
            && (1..=3).contains(&words.len())
            && words[1..].iter().all(|word| is_variant(word))
}

fn is_variant(word: &str) -> bool {
    ["cube", "oh", "one", "handed", "blind", "blindfolded", "bld", "mirror", "fmc"].contains(&word)
}

/// The size that `hints` give an input. `is_scramble` says that the input could be any puzzle's.
pub(super) fn size(
    hints: &[Hint],
    is_scramble: bool,
    wanted: &Wanted,
) -> Result<Option<usize>, LineError> {
    let has_sure_name = hints.iter().any(|hint| hint.role == Role::Puzzle && !hint.text.is_empty());
    let mut size = None;
    for Hint { role, text } in hints.iter().filter(|hint| !hint.text.is_empty()) {
        let found = match (role, named(text)) {
            (Role::Size, _) => Some(width(text).ok_or_else(|| LineError::BadSize(text.clone()))?),
            (Role::MaybeSize, _) => width(text).filter(|_| text.contains(['x', 'X', '×'])),
            (Role::MaybePuzzle, _) if has_sure_name => None,
            // Beside anything but a scramble, 333 is one of the numbers that count the rows.
            _ if !is_scramble && text.bytes().all(|byte| byte.is_ascii_digit()) => None,
            (_, Named::Ours(puzzle, size)) if wanted.puzzle.is_none_or(|own| own == puzzle) => size,
            (_, Named::Ours(..) | Named::Other) => {
                return Err(LineError::OtherPuzzle(text.clone()));
            }
            (Role::Puzzle, Named::Unknown) if is_scramble => {
                return Err(LineError::OtherPuzzle(text.clone()));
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

/// Why the default size may be wrong for an input whose `hints` gave it none.
pub(super) fn doubt(hints: &[Hint], is_scramble: bool) -> Option<LineWarning> {
    hints.iter().find_map(|hint| match (hint.role, hint.text.as_bytes()) {
        (Role::Size, _) => Some(LineWarning::NoSize),
        (Role::Puzzle, [b'2' | b'4'..=b'7']) if is_scramble => {
            Some(LineWarning::NumberNotTakenForSize)
        }
        (Role::MaybeSize, [b'2'..=b'9']) => Some(LineWarning::NumberNotTakenForSize),
        _ => None,
    })
}

/// Reads `5`, `5.0`, `5x5` or `5x5x5`.
fn width(text: &str) -> Option<usize> {
    let mut sides =
        text.split(['x', 'X', '×']).map(|side| side.trim().trim_end_matches(".0").parse().ok());
    let width = sides.next()??;
    sides.all(|side| side == Some(width)).then_some(width)
}

/// In small letters, and with `3 × 3` as one word.
fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().take(MOST_CHARACTERS).collect();
    let text = text.to_lowercase().replace('×', "x").replace(" x ", "x").replace(['\'', '’'], "");
    text.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// What the most telling word of `text` names, as in `Skewb Final` or `Rubik's Cube 2x2`.
fn named(text: &str) -> Named {
    let words = words(text);
    // `Square-1` and `Bridg-It` take two words.
    let pairs =
        words.windows(2).filter(|pair| !pair[0].starts_with(|first: char| first.is_ascii_digit()));
    let by_pairs =
        pairs.map(|pair| named_by_word(&pair.concat())).filter(|&named| named != Named::Unknown);
    let by_words = words
        .iter()
        .map(|word| (named_by_word(word), word.starts_with(|first: char| first.is_ascii_digit())));
    let rank = |&(named, is_measure): &(Named, bool)| match named {
        Named::Other => 0,
        Named::Ours(_, Some(_)) if is_measure => 1,
        Named::Ours(_, Some(2)) => 2,
        Named::Ours(Puzzle::Cube, None) => 5,
        Named::Ours(..) => 3,
        Named::Unknown => 4,
        Named::Nothing => 6,
    };
    by_words
        .chain(by_pairs.map(|named| (named, false)))
        .min_by_key(rank)
        .map_or(Named::Nothing, |(named, _)| named)
}

fn named_by_word(word: &str) -> Named {
    let cube = |width| Named::Ours(Puzzle::Cube, Some(width));
    match (word, cube_width(word)) {
        (_, Some(width @ (2 | 3))) => cube(width),
        (_, Some(_)) => Named::Other,
        ("rubik" | "rubiks" | "oh" | "bld" | "3bld" | "mbld" | "fmc", _) => cube(3),
        ("pocket", _) => cube(2),
        ("cube", _) => Named::Ours(Puzzle::Cube, None),
        ("reverse" | "pancake" | "pancakes", _) => Named::Ours(Puzzle::Reverse, None),
        ("bridgit", _) => Named::Ours(Puzzle::Bridgit, None),
        _ if OTHERS.contains(&word) || word.ends_with("minx") => Named::Other,
        _ if word == "puzzle" || word.bytes().all(|byte| byte.is_ascii_digit()) => Named::Nothing,
        _ => Named::Unknown,
    }
}

/// The width in `333`, `3x3`, `3x3x3` or `333oh`, or 0 for a cuboid such as `3x3x2`.
fn cube_width(word: &str) -> Option<usize> {
    let measure = &word[..word
        .find(|symbol: char| !symbol.is_ascii_digit() && symbol != 'x')
        .unwrap_or(word.len())];
    match measure.as_bytes() {
        &[first @ b'2'..=b'9', second, third] if first == second && second == third => {
            Some(usize::from(first - b'0'))
        }
        [b'0'..=b'9', .., b'0'..=b'9'] if measure.contains('x') => {
            Some(width(measure).unwrap_or(0))
        }
        _ => None,
    }
}
