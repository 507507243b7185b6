//! Writes JSON on one line.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

pub(crate) struct JsonObject(Vec<String>);

impl JsonObject {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a member whose value prints as JSON.
    pub(crate) fn value(mut self, name: &str, json: impl Display) -> Self {
        self.0.push(format!("{}:{json}", json_text(name)));
        self
    }

    pub(crate) fn text(self, name: &str, text: impl Display) -> Self {
        self.value(name, json_text(text))
    }
}

impl Display for JsonObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.join(","))
    }
}

/// The string of `text`.
pub(crate) fn json_text(text: impl Display) -> impl Display {
    hifijson::str::Display::new(text.to_string())
}

/// The list of `items`, which print as JSON.
pub(crate) fn json_list(items: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
