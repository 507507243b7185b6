//! From text to readings.

use core::iter;
use core::ops::Range;
use core::str::FromStr;

use super::error::ScanError;
use super::readings::Readings;

/// What stands for a reading that is missing, in upper or lower case.
const MISSING: [&str; 6] = ["?", "??????", "-", "------", "null", "none"];

/// What lists have between and around their items, besides spaces.
const PUNCTUATION: &str = ",;|[](){}\"'\u{feff}";

/// Reads colours, each as `RRGGBB` with or without `#` or `0x`, or else each as three numbers.
///
/// Spaces, commas, brackets and quotes may come between them. `?`, `-` or `null` is a sticker that
/// was not seen.
impl FromStr for Readings {
    type Err = ScanError;

    fn from_str(text: &str) -> Result<Self, ScanError> {
        let words = words(text).filter(|word| !word.text.eq_ignore_ascii_case("rgb"));
        // One form for all, or the `1234` that a spreadsheet makes of `001234` could pass for a level.
        let is_hex = words.clone().any(|word| hex(word.text).is_some());
        let bad = |sticker, _, span| ScanError::BadColour { sticker, span: Some(span) };
        if is_hex {
            Self::try_from_colours(groups(words, hex, bad).map(|group| Ok(group?.map(|[rgb]| rgb))))
        } else {
            Self::try_from_colours(groups(words, |word| word.parse().ok(), bad))
        }
    }
}

impl Readings {
    /// Reads one `RRGGBB`, or the mark of a missing one, as the first of a scan.
    #[doc(hidden)]
    pub fn parse_colour(word: &str) -> Result<Option<[u8; 3]>, ScanError> {
        let word = word.trim();
        if is_missing(word) {
            Ok(None)
        } else {
            hex(word).map(Some).ok_or(ScanError::bad_colour(0))
        }
    }

    /// Reads six numbers for each sticker, as [`Readings::from_likelihoods`] takes them.
    ///
    /// They are set apart as colours are, and one `?` stands for all six of a sticker not seen.
    ///
    /// # Errors
    /// If there are not 54 stickers, nor 24, or one has not six likelihoods.
    pub fn parse_likelihoods(text: &str) -> Result<Self, ScanError> {
        let number =
            |word: &str| word.parse().ok().filter(|number| (0.0..=f64::MAX).contains(number));
        let bad =
            |sticker, class, span| ScanError::BadLikelihood { sticker, class, span: Some(span) };
        let groups = groups(words(text), number, bad);
        Self::try_from_likelihoods(groups.map(|six| six.map(Option::unwrap_or_default)))
    }
}

struct Word<'a> {
    text: &'a str,
    /// In characters.
    span: Range<usize>,
    /// Whether a bracket comes between it and the word before.
    follows_bracket: bool,
}

fn words(mut rest: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let is_gap = |symbol: char| symbol.is_whitespace() || PUNCTUATION.contains(symbol);
    let mut end = 0;
    iter::from_fn(move || {
        let (gap, from_word) = rest.split_at(rest.find(|symbol| !is_gap(symbol))?);
        let text;
        (text, rest) = from_word.split_at(from_word.find(is_gap).unwrap_or(from_word.len()));
        let start = end + gap.chars().count();
        end = start + text.chars().count();
        Some(Word { text, span: start..end, follows_bracket: gap.contains([']', ')', '}']) })
    })
}

/// The `N` values of each sticker, or `None` for a missing one. `bad` makes the error for a
/// sticker's value, from their indices and its place.
fn groups<'a, T: Copy + Default, const N: usize>(
    mut words: impl Iterator<Item = Word<'a>>,
    value: impl Fn(&str) -> Option<T>,
    bad: impl Fn(usize, usize, Range<usize>) -> ScanError,
) -> impl Iterator<Item = Result<Option<[T; N]>, ScanError>> {
    (0..).map_while(move |sticker| {
        let mut word = words.next()?;
        if is_missing(word.text) {
            return Some(Ok(None));
        }
        let mut group = [T::default(); N];
        for (index, slot) in group.iter_mut().enumerate() {
            if index > 0 {
                match words.next().filter(|next| !next.follows_bracket) {
                    Some(next) => word = next,
                    None => return Some(Err(bad(sticker, index, word.span))),
                }
            }
            match value(word.text) {
                Some(value) => *slot = value,
                None => return Some(Err(bad(sticker, index, word.span))),
            }
        }
        Some(Ok(Some(group)))
    })
}

fn is_missing(word: &str) -> bool {
    MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

fn hex(word: &str) -> Option<[u8; 3]> {
    let digits = ["#", "0x", "0X"].iter().find_map(|mark| word.strip_prefix(mark)).unwrap_or(word);
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
    Some(rgb)
}
