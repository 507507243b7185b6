//! Michael Reid's cubie strings, which name the piece at each place: `UF UR UB UL …`.

use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use super::error::StickerError;
use super::sticker_string::Stickers;
use crate::model::{Cubies, Face, Size};
use crate::text::comments::{is_blank, without_comments};

/// The solved cube. Each letter of a word is the sticker on the face that the place has there.
const PLACES: [&str; 20] = [
    "UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL", "UFR", "URB", "UBL",
    "ULF", "DRF", "DFL", "DLB", "DBR",
];

/// The stickers of `text`, or why it has none, if it is meant as a cubie string.
pub(super) fn read(text: &str) -> Option<Result<Stickers, StickerError>> {
    if !looks_like_one(text) {
        return None;
    }
    let mut lengths = word_lengths(text);
    let wrong = PLACES.iter().position(|place| lengths.next() != Some(place.len()));
    if let Some(word) = wrong.or(lengths.next().map(|_| PLACES.len())) {
        return Some(Err(StickerError::BadCubieString { word }));
    }
    let mut stickers = Stickers::of(&Cubies::SOLVED, Size::Three, Stickers::FACE_LETTERS);
    let indices =
        PLACES.iter().flat_map(|place| place.chars().filter_map(|face| index(place, face)));
    for (index, symbol) in indices.zip(without_comments(text).filter(|&symbol| !is_gap(symbol))) {
        stickers.symbols[index] = symbol.to_ascii_uppercase();
    }
    Some(Ok(stickers))
}

/// Whether `text` has about twelve pairs and eight triples of face letters.
fn looks_like_one(text: &str) -> bool {
    let count = |length| word_lengths(text).filter(|&found| found == length).count();
    let is_expected = |symbol| {
        is_gap(symbol) || symbol == Stickers::UNKNOWN || Face::from_letter(symbol).is_some()
    };
    count(2).abs_diff(12) <= 4
        && count(3).abs_diff(8) <= 4
        && without_comments(text).filter(|&symbol| !is_expected(symbol)).count() <= 2
}

fn word_lengths(text: &str) -> impl Iterator<Item = usize> {
    let mut symbols = without_comments(text);
    core::iter::from_fn(move || {
        symbols.find(|&symbol| !is_gap(symbol))?;
        Some(1 + symbols.by_ref().take_while(|&symbol| !is_gap(symbol)).count())
    })
}

fn is_gap(symbol: char) -> bool {
    symbol == ',' || is_blank(symbol)
}

/// The sticker that `place` has on `face`.
fn index(place: &str, face: char) -> Option<usize> {
    let letter = |sticker: u8| Face::ALL[usize::from(sticker / 9)].letter();
    let mut pieces =
        EDGES.iter().map(|edge| &edge[..]).chain(CORNERS.iter().map(|corner| &corner[..]));
    let sides = pieces.find(|sides| {
        sides.len() == place.len()
            && place.chars().all(|own| sides.iter().any(|&side| letter(side) == own))
    })?;
    sides.iter().find(|&&side| letter(side) == face).map(|&side| side.into())
}
