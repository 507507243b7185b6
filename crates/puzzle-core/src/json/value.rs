//! JSON values, read one level at a time so that a large document is never held as a tree.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use hifijson::SliceLexer;
use hifijson::str::LexAlloc;
use hifijson::token::Lex;

use super::syntax::{self, SyntaxError};

/// The members of an object, by name. Of two with the same name, the last is kept.
pub(crate) type Members<'a> = BTreeMap<Cow<'a, str>, JsonValue<'a>>;

/// The text of one valid JSON value, with no space around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JsonValue<'a>(&'a str);

impl<'a> JsonValue<'a> {
    /// The value in `text`, which [`syntax::skip_value`] has accepted.
    pub(crate) fn already_checked(text: &'a str) -> Self {
        Self(text.trim())
    }

    /// The value that is all of `text`, if that is valid.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        let lexer = &mut SliceLexer::new(text.as_bytes());
        Self::take(text, lexer).ok().filter(|_| lexer.ws_peek().is_none())
    }

    /// Takes the next value from `lexer`, which is reading `text`.
    fn take(text: &'a str, lexer: &mut SliceLexer<'a>) -> Result<Self, SyntaxError> {
        lexer.eat_whitespace();
        let start = offset(text, lexer);
        syntax::skip_value(lexer)?;
        Ok(Self(&text[start..offset(text, lexer)]))
    }

    /// The value as it is written.
    pub(crate) fn source(self) -> &'a str {
        self.0
    }

    /// The text of a string, unless it has half of a surrogate pair.
    pub(crate) fn string(self) -> Option<Cow<'a, str>> {
        SliceLexer::new(self.0.strip_prefix('"')?.as_bytes()).str_string().ok()
    }

    /// The items of a list.
    pub(crate) fn items(self) -> Option<Vec<Self>> {
        let text = Some(self.0).filter(|text| text.starts_with('['))?;
        let mut items = Vec::new();
        let read_item = |lexer: &mut _| Self::take(text, lexer).map(|item| items.push(item));
        syntax::for_each_item(&mut SliceLexer::new(text.as_bytes()), read_item).ok()?;
        Some(items)
    }

    /// The members of an object, unless a key has half of a surrogate pair.
    pub(crate) fn members(self) -> Option<Members<'a>> {
        self.0.starts_with('{').then(|| parse_object(self.0).ok())?
    }

    /// The same in the order in which they are written, with any that have the same name.
    #[cfg(any(feature = "cube", feature = "twisty"))]
    pub(crate) fn members_in_order(self) -> Option<Vec<(Cow<'a, str>, Self)>> {
        let mut members = Vec::new();
        let lexer = &mut SliceLexer::new(self.0.as_bytes());
        take_object(self.0, lexer, |name, value| members.push((name, value))).ok().map(|()| members)
    }
}

/// The members of the object that is all of `text`.
///
/// # Errors
///
/// The number of bytes up to and including the first wrong one.
pub(crate) fn parse_object(text: &str) -> Result<Members<'_>, usize> {
    let lexer = &mut SliceLexer::new(text.as_bytes());
    let mut members = Members::new();
    take_object(text, lexer, |name, value| _ = members.insert(name, value)).map_err(|error| {
        use SyntaxError::{ControlCharacter, InvalidKey, Misspelt, NotAnObject};
        // For any other error, the lexer stops before the wrong byte. A control character is left
        // out, since it is most often the line break after a missing quote.
        let is_counted = matches!(error, ControlCharacter | InvalidKey | Misspelt | NotAnObject);
        (offset(text, lexer) + usize::from(!is_counted)).min(text.len())
    })?;
    Ok(members)
}

fn take_object<'a>(
    text: &'a str,
    lexer: &mut SliceLexer<'a>,
    mut add: impl FnMut(Cow<'a, str>, JsonValue<'a>),
) -> Result<(), SyntaxError> {
    match lexer.ws_peek() {
        Some(b'{') => {}
        Some(b'[') => return Err(SyntaxError::NotAnObject),
        _ => return syntax::skip_value(lexer).and(Err(SyntaxError::NotAnObject)),
    }
    syntax::for_each_member(
        lexer,
        |lexer| lexer.str_string().map_err(|_| SyntaxError::InvalidKey),
        |key, lexer| {
            add(key, JsonValue::take(text, lexer)?);
            Ok(())
        },
    )?;
    if lexer.ws_peek().is_none() { Ok(()) } else { Err(SyntaxError::TrailingText) }
}

/// How many bytes of `text` its `lexer` has taken.
fn offset(text: &str, lexer: &SliceLexer<'_>) -> usize {
    text.len() - lexer.as_slice().len()
}
