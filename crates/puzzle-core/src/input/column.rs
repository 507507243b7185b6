//! Finds the column of the inputs by its name.

use std::num::NonZeroUsize;
use std::str::FromStr;

use crate::NameError;

/// What a header, or JSON, may call the inputs, in order of preference.
pub(super) const NAMES: [&str; 9] =
    ["scramble", "stickers", "facelets", "cube", "stack", "pancakes", "position", "state", "moves"];

/// The column of a table that holds the inputs. It is read from a name, or from a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The one with this name in the header, in upper or lower case.
    Name(String),
    /// The one in this place, counted from 1.
    Number(NonZeroUsize),
}

impl FromStr for Column {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let error = NameError::new("a column", "its name, or its number counted from 1");
            text.parse().map(Self::Number).map_err(|_| error)
        } else {
            Ok(Self::Name(text.to_owned()))
        }
    }
}

/// The index in `names` of `wanted` or, with none, of the first of [`NAMES`] that is there.
pub(super) fn find(names: &[impl AsRef<str>], wanted: Option<&str>) -> Option<usize> {
    let index_of =
        |matches: &dyn Fn(&str) -> bool| names.iter().position(|name| matches(name.as_ref()));
    match wanted {
        Some(wanted) => index_of(&|name| name == wanted)
            .or_else(|| index_of(&|name| name.to_lowercase() == wanted.to_lowercase())),
        None => NAMES.into_iter().find_map(|known| {
            // As in `Scramble (WCA)` or `Scramble 1`.
            let stem = |name: &str| {
                name.split(|symbol: char| symbol == '(' || symbol.is_ascii_digit())
                    .next()
                    .is_some_and(|stem| is_called(stem, known))
            };
            let may_have_suffix = known == "scramble" && names.len() > 1;
            index_of(&|name| is_called(name, known))
                .or_else(|| may_have_suffix.then(|| index_of(&stem)).flatten())
        }),
    }
}

/// Whether `name` is `known` or its plural, whatever its case, spaces and punctuation.
pub(super) fn is_called(name: &str, known: &str) -> bool {
    let letters = || {
        let letters = name.chars().filter(|symbol| symbol.is_alphanumeric());
        letters.map(|letter| letter.to_ascii_lowercase())
    };
    letters().eq(known.chars()) || letters().eq(known.chars().chain(['s']))
}
