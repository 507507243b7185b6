//! Checks JSON as it is lexed, and says what is wrong with it.

use core::fmt;

use hifijson::{Expect, Lex, escape, ignore, str};

/// Lists and objects may nest this deep. It bounds the stack that a check uses.
const MAX_DEPTH: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxError {
    /// The text ends inside this kind of thing, such as "a list".
    EndsIn(&'static str),
    /// Another token is where this one should be.
    Expected(&'static str),
    /// A word starts as `null`, `true` or `false` does, but is not it.
    Misspelt,
    KeyIsNotAString,
    /// A key is a string that cannot be decoded.
    InvalidKey,
    InvalidNumber,
    InvalidEscape,
    ControlCharacter,
    TooDeep,
    NotAnObject,
    TrailingText,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndsIn(what) => write!(f, "EOF while parsing {what}"),
            Self::Expected(token) => write!(f, "expected {token}"),
            Self::Misspelt => f.write_str("expected ident"),
            Self::KeyIsNotAString => f.write_str("key must be a string"),
            Self::InvalidKey => f.write_str("invalid key"),
            Self::InvalidNumber => f.write_str("invalid number"),
            Self::InvalidEscape => f.write_str("invalid escape"),
            Self::ControlCharacter => {
                f.write_str(r"control character (\u0000-\u001F) found while parsing a string")
            }
            Self::TooDeep => write!(f, "it is nested deeper than the limit of {MAX_DEPTH} levels"),
            Self::NotAnObject => f.write_str("expected an object"),
            Self::TrailingText => f.write_str("there is more text after its end"),
        }
    }
}

impl From<str::Error> for SyntaxError {
    fn from(error: str::Error) -> Self {
        match error {
            str::Error::Eof | str::Error::Escape(escape::Error::Eof) => Self::EndsIn("a string"),
            str::Error::Control => Self::ControlCharacter,
            str::Error::Escape(_) | str::Error::Utf8(_) => Self::InvalidEscape,
        }
    }
}

/// Moves `lexer` past one value. After a list or an object, it has not looked at another byte.
pub(crate) fn skip_value(lexer: &mut impl Lex) -> Result<(), SyntaxError> {
    skip_nested(lexer, MAX_DEPTH)
}

// `hifijson` can skip a value too, but has no limit on its depth.
fn skip_nested<L: Lex>(lexer: &mut L, levels_left: usize) -> Result<(), SyntaxError> {
    let skip_inner = |lexer: &mut L| skip_nested(lexer, levels_left - 1);
    match lexer.ws_peek().ok_or(SyntaxError::EndsIn("a value"))? {
        b'[' | b'{' if levels_left == 0 => Err(SyntaxError::TooDeep),
        b'[' => for_each_item(lexer, skip_inner),
        b'{' => for_each_member(lexer, skip_string, |(), value| skip_inner(value)),
        b'"' => skip_string(lexer.discarded()),
        b'n' => skip_word(lexer, "null"),
        b't' => skip_word(lexer, "true"),
        b'f' => skip_word(lexer, "false"),
        first @ (b'-' | b'0'..=b'9') => {
            // The lexer takes `01` for two numbers.
            let is_valid = ignore::parse(first, lexer).is_ok()
                && !lexer.peek_next().is_some_and(|next| next.is_ascii_digit());
            if is_valid { Ok(()) } else { Err(SyntaxError::InvalidNumber) }
        }
        _ => Err(SyntaxError::Expected("value")),
    }
}

/// Skips the rest of a string, after its opening quote.
fn skip_string(lexer: &mut impl Lex) -> Result<(), SyntaxError> {
    // `str_ignore` makes a call for each byte, and most strings have no escape for it to check.
    lexer.skip_until(|byte| matches!(byte, b'"' | b'\\' | ..b' '));
    Ok(lexer.str_ignore()?)
}

/// Stops just after the first wrong letter, so that the error has its place.
fn skip_word(lexer: &mut impl Lex, word: &str) -> Result<(), SyntaxError> {
    word.bytes().try_for_each(|letter| match lexer.take_next() {
        Some(found) if found == letter => Ok(()),
        Some(_) => Err(SyntaxError::Misspelt),
        None => Err(SyntaxError::EndsIn("a value")),
    })
}

/// Why the lexer stopped in a list or an object.
enum ListOrObjectError {
    Punctuation(Expect),
    Element(SyntaxError),
}

impl From<Expect> for ListOrObjectError {
    fn from(expected: Expect) -> Self {
        Self::Punctuation(expected)
    }
}

/// Lets `read_item` take each item of the list that `lexer` is at.
pub(super) fn for_each_item<L: Lex>(
    lexer: &mut L,
    mut read_item: impl FnMut(&mut L) -> Result<(), SyntaxError>,
) -> Result<(), SyntaxError> {
    let item = |_, lexer: &mut L| read_item(lexer).map_err(ListOrObjectError::Element);
    lexer.discarded().seq(b']', L::ws_peek, item).map_err(|error| match error {
        ListOrObjectError::Element(error) => error,
        ListOrObjectError::Punctuation(Expect::Value) => SyntaxError::EndsIn("a value"),
        ListOrObjectError::Punctuation(_) => expected(lexer, "`,` or `]`", "a list"),
    })
}

/// Lets `read_key` and `read_value` take each member of the object that `lexer` is at.
///
/// `read_key` starts after the opening quote.
pub(super) fn for_each_member<L: Lex, K>(
    lexer: &mut L,
    read_key: impl Fn(&mut L) -> Result<K, SyntaxError>,
    mut read_value: impl FnMut(K, &mut L) -> Result<(), SyntaxError>,
) -> Result<(), SyntaxError> {
    let mut read_member = |lexer: &mut L| {
        lexer.expect(L::ws_peek, b'"').ok_or(SyntaxError::KeyIsNotAString)?;
        let key = read_key(lexer)?;
        lexer.expect(L::ws_peek, b':').ok_or_else(|| expected(lexer, "`:`", "an object"))?;
        read_value(key, lexer)
    };
    let member = |_, lexer: &mut L| read_member(lexer).map_err(ListOrObjectError::Element);
    lexer.discarded().seq(b'}', L::ws_peek, member).map_err(|error| match error {
        ListOrObjectError::Element(error) => error,
        ListOrObjectError::Punctuation(_) => expected(lexer, "`,` or `}`", "an object"),
    })
}

/// The error for a `token` that is missing from a `container`.
fn expected(lexer: &mut impl Lex, token: &'static str, container: &'static str) -> SyntaxError {
    match lexer.peek_next() {
        Some(_) => SyntaxError::Expected(token),
        None => SyntaxError::EndsIn(container),
    }
}
