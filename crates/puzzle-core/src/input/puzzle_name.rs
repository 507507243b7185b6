//! Recognises the names of puzzles, such as `333`, `2x2` and `Skewb Final`.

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
    /// The Pyraminx.
    Pyraminx,
    /// The Skewb.
    Skewb,
    /// A puzzle that the user defines, and that a row may call anything.
    Custom,
}

/// No puzzle's name is longer, so the rest of a cell is not looked at.
pub(super) const MAX_NAME_CHARS: usize = 48;

/// What timers and competitions call the unsupported puzzles, apart from names that end in `minx`.
const OTHER_PUZZLES: [&str; 22] = [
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
pub(super) enum NamedPuzzle {
    /// A puzzle, and its size if the name gives one.
    Supported(Puzzle, Option<usize>),
    Other,
    Unknown,
    /// A row number or a filler word, which names no puzzle.
    Nothing,
}

/// Whether `puzzle` is a twisty one that `text` names, as `Pyraminx Final`, `pyram` or `skbso` do.
pub(super) fn is_twisty(text: &str, puzzle: Puzzle) -> bool {
    let names: &[&str] = match puzzle {
        Puzzle::Pyraminx => &["pyraminx", "pyram", "pyra", "pyr", "pyrso"],
        Puzzle::Skewb => &["skewb", "skb", "skbso"],
        other => return other == Puzzle::Custom,
    };
    let has = |names: &[&str]| words(text).iter().any(|word| names.contains(&word.as_str()));
    has(names) && !has(&["master", "professor"])
}

/// Whether all of `text` is the name of some puzzle, or such a name and then a variant.
pub(super) fn is_known(text: &str) -> bool {
    let words = words(text);
    let first = words.first().map_or("", String::as_str);
    let is_puzzle =
        |name: &str| matches!(identify_word(name), NamedPuzzle::Supported(..) | NamedPuzzle::Other);
    is_puzzle(&words.concat())
        || is_puzzle(first)
            && (1..=3).contains(&words.len())
            && words[1..].iter().all(|word| is_variant(word))
}

fn is_variant(word: &str) -> bool {
    ["cube", "oh", "one", "handed", "blind", "blindfolded", "bld", "mirror", "fmc"].contains(&word)
}

/// Reads `5`, `5.0`, `5x5` or `5x5x5`.
pub(super) fn parse_width(text: &str) -> Option<usize> {
    let mut sides =
        text.split(['x', 'X', '×']).map(|side| side.trim().trim_end_matches(".0").parse().ok());
    let width = sides.next()??;
    sides.all(|side| side == Some(width)).then_some(width)
}

/// The words of `text` in lower case, with `3 × 3` as one word.
fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().take(MAX_NAME_CHARS).collect();
    let text = text.to_lowercase().replace('×', "x").replace(" x ", "x").replace(['\'', '’'], "");
    text.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The puzzle that the most specific word of `text` names, as in `Rubik's Cube 2x2`.
pub(super) fn identify(text: &str) -> NamedPuzzle {
    let words = words(text);
    // `Square-1` and `Bridg-It` take two words.
    let pairs =
        words.windows(2).filter(|pair| !pair[0].starts_with(|first: char| first.is_ascii_digit()));
    let by_pairs = pairs
        .map(|pair| identify_word(&pair.concat()))
        .filter(|&puzzle| puzzle != NamedPuzzle::Unknown);
    let by_words = words
        .iter()
        .map(|word| (identify_word(word), word.starts_with(|first: char| first.is_ascii_digit())));
    let rank = |&(puzzle, starts_with_digit): &(NamedPuzzle, bool)| match puzzle {
        NamedPuzzle::Other => 0,
        NamedPuzzle::Supported(_, Some(_)) if starts_with_digit => 1,
        NamedPuzzle::Supported(_, Some(2)) => 2,
        NamedPuzzle::Supported(Puzzle::Cube, None) => 5,
        NamedPuzzle::Supported(..) => 3,
        NamedPuzzle::Unknown => 4,
        NamedPuzzle::Nothing => 6,
    };
    by_words
        .chain(by_pairs.map(|puzzle| (puzzle, false)))
        .min_by_key(rank)
        .map_or(NamedPuzzle::Nothing, |(puzzle, _)| puzzle)
}

fn identify_word(word: &str) -> NamedPuzzle {
    let cube = |width| NamedPuzzle::Supported(Puzzle::Cube, Some(width));
    match (word, cube_width(word)) {
        (_, Some(width @ (2 | 3))) => cube(width),
        (_, Some(_)) => NamedPuzzle::Other,
        ("rubik" | "rubiks" | "oh" | "bld" | "3bld" | "mbld" | "fmc", _) => cube(3),
        ("pocket", _) => cube(2),
        ("cube", _) => NamedPuzzle::Supported(Puzzle::Cube, None),
        ("reverse" | "pancake" | "pancakes", _) => NamedPuzzle::Supported(Puzzle::Reverse, None),
        ("bridgit", _) => NamedPuzzle::Supported(Puzzle::Bridgit, None),
        _ if OTHER_PUZZLES.contains(&word) || word.ends_with("minx") => NamedPuzzle::Other,
        _ if word == "puzzle" || word.bytes().all(|byte| byte.is_ascii_digit()) => {
            NamedPuzzle::Nothing
        }
        _ => NamedPuzzle::Unknown,
    }
}

/// The width in `333`, `3x3`, `3x3x3` or `333oh`, or 0 for a cuboid such as `3x3x2`.
fn cube_width(word: &str) -> Option<usize> {
    let dimensions = &word[..word
        .find(|symbol: char| !symbol.is_ascii_digit() && symbol != 'x')
        .unwrap_or(word.len())];
    match dimensions.as_bytes() {
        &[first @ b'2'..=b'9', second, third] if first == second && second == third => {
            Some(usize::from(first - b'0'))
        }
        [b'0'..=b'9', .., b'0'..=b'9'] if dimensions.contains('x') => {
            Some(parse_width(dimensions).unwrap_or(0))
        }
        _ => None,
    }
}
