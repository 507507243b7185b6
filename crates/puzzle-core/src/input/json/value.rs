//! JSON values as the reader of inputs sees them: one of the wrong type is empty.

use std::borrow::Cow;

use crate::json::value::JsonValue;

/// The text of a string or a number.
pub(super) fn scalar(value: JsonValue<'_>) -> Option<Cow<'_, str>> {
    let source = value.source();
    match source.bytes().next()? {
        // Half of a surrogate pair is not text, and is reported as a bad encoding.
        b'"' => Some(value.string().unwrap_or(Cow::Borrowed("\u{fffd}"))),
        b'-' | b'0'..=b'9' => Some(number(source)),
        _ => None,
    }
}

/// An integer as it is written, and any other number in its shortest form, so `3.00` is `3.0`.
fn number(source: &str) -> Cow<'_, str> {
    let float = source.contains(['.', 'e', 'E']).then(|| source.parse::<f64>().ok()).flatten();
    float
        .filter(|float| float.is_finite())
        .map_or(source.into(), |float| format!("{float:?}").into())
}

/// The names and the values of an object's members, in the order in which they are written.
pub(super) fn members(value: JsonValue<'_>) -> (Vec<Cow<'_, str>>, Vec<JsonValue<'_>>) {
    let mut members: Vec<_> = value.members().into_iter().flatten().collect();
    members.sort_unstable_by_key(|&(_, value)| address(value));
    members.into_iter().unzip()
}

pub(super) fn items(value: JsonValue<'_>) -> Vec<JsonValue<'_>> {
    value.items().unwrap_or_default()
}

/// Where the text of `value` starts in memory, which gives its offset in the document.
pub(super) fn address(value: JsonValue<'_>) -> usize {
    value.source().as_ptr().addr()
}
