//! JSON values, read one level at a time so that a large document is never held as a tree.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

/// The text of a string or a number.
pub(super) fn scalar(value: &RawValue) -> Option<String> {
    if value.get().starts_with(['[', '{']) {
        return None;
    }
    match serde_json::from_str(value.get()) {
        Ok(Value::String(text)) => Some(text),
        Ok(Value::Number(number)) => Some(number.to_string()),
        Ok(_) => None,
        // Half of a surrogate pair, which is no text.
        Err(_) => Some(char::REPLACEMENT_CHARACTER.into()),
    }
}

/// The members of an object, in their order. Any other value has none.
pub(super) fn members(value: &RawValue) -> Vec<(String, &RawValue)> {
    let object = Some(value.get()).filter(|text| text.starts_with('{'));
    let members: Option<BTreeMap<String, &RawValue>> =
        object.and_then(|text| serde_json::from_str(text).ok());
    let mut members: Vec<_> = members.into_iter().flatten().collect();
    members.sort_by_key(|(_, value)| address(value));
    members
}

/// The items of a list. Any other value has none.
pub(super) fn items(value: &RawValue) -> Vec<&RawValue> {
    let list = Some(value.get()).filter(|text| text.starts_with('['));
    list.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

/// Where the text of `value` starts in memory, which tells its place in the document.
pub(super) fn address(value: &RawValue) -> usize {
    value.get().as_ptr().addr()
}
