//! The fields of a save: one flat JSON object, written one field a line.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use super::error::ReadError;
use super::format::{FORMAT, MAX_FILE_BYTES, VERSION};
use crate::json::value::{self, JsonValue, Members};

pub(super) struct FieldWriter {
    lines: Vec<String>,
}

impl FieldWriter {
    pub(super) fn new(kind: &str) -> Self {
        let mut fields = Self { lines: Vec::new() };
        fields.text("format", FORMAT);
        fields.json("version", VERSION);
        fields.text("kind", kind);
        fields
    }

    fn json(&mut self, name: &str, json: impl Display) {
        self.lines.push(format!("  \"{name}\": {json}"));
    }

    pub(super) fn text(&mut self, name: &str, text: impl Display) {
        self.json(name, hifijson::str::Display::new(format!("{text}")));
    }

    #[cfg(any(feature = "reverse", feature = "bridgit"))]
    pub(super) fn numbers(&mut self, name: &str, numbers: &[impl Display]) {
        let numbers: Vec<_> = numbers.iter().map(|number| format!("{number}")).collect();
        self.json(name, format_args!("[{}]", numbers.join(",")));
    }

    #[cfg(feature = "bridgit")]
    pub(super) fn null(&mut self, name: &str) {
        self.json(name, "null");
    }
}

impl Display for FieldWriter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{{\n{}\n}}", self.lines.join(",\n"))
    }
}

/// The fields of a save whose format and version are right. Unknown ones are never looked at.
pub(super) struct FieldReader<'a>(Members<'a>);

impl<'a> FieldReader<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let fields = value::parse_object(text).map(Self).map_err(|offset| {
            if text.contains(FORMAT) { syntax_error(text, offset) } else { ReadError::Foreign }
        })?;
        if fields.text("format").as_deref() != Ok(FORMAT) {
            return Err(ReadError::Foreign);
        }
        match fields.get("version", "a whole number", whole_number)? {
            0 => Err(ReadError::field("version", "versions start at 1")),
            1..=VERSION => Ok(fields),
            version => Err(ReadError::Newer { version }),
        }
    }

    /// What `convert` makes of a field. The error says what was `expected`, and quotes no text,
    /// since a field may be of any length.
    fn get<T>(
        &self,
        name: &'static str,
        expected: &str,
        convert: impl FnOnce(JsonValue<'a>) -> Option<T>,
    ) -> Result<T, ReadError> {
        let value = self.0.get(name).ok_or_else(|| ReadError::field(name, "it is missing"))?;
        convert(*value).ok_or_else(|| ReadError::field(name, format_args!("it must be {expected}")))
    }

    pub(super) fn text(&self, name: &'static str) -> Result<Cow<'a, str>, ReadError> {
        self.get(name, "a string", JsonValue::string)
    }

    /// Whether a field that is a string or null is null.
    #[cfg(feature = "bridgit")]
    pub(super) fn is_null(&self, name: &'static str) -> Result<bool, ReadError> {
        self.get(name, "a string or null", |value| match value.source() {
            "null" => Some(true),
            _ => value.string().map(|_| false),
        })
    }

    #[cfg(any(feature = "cube", feature = "bridgit"))]
    pub(super) fn parsed<T: FromStr<Err: Display>>(
        &self,
        name: &'static str,
    ) -> Result<T, ReadError> {
        self.text(name)?.parse().map_err(|error| ReadError::field(name, error))
    }

    #[cfg(any(feature = "reverse", feature = "bridgit"))]
    pub(super) fn numbers(&self, name: &'static str) -> Result<Vec<usize>, ReadError> {
        self.list(name, "a list of whole numbers")
    }

    /// A list of whole numbers of any type.
    #[cfg(any(feature = "reverse", feature = "bridgit"))]
    pub(super) fn list<T: FromStr>(
        &self,
        name: &'static str,
        expected: &str,
    ) -> Result<Vec<T>, ReadError> {
        self.get(name, expected, |list| list.items()?.into_iter().map(whole_number).collect())
    }
}

fn whole_number<T: FromStr>(value: JsonValue<'_>) -> Option<T> {
    value.source().parse().ok()
}

/// The error for `text`, which goes wrong at the last of its first `offset` bytes.
fn syntax_error(text: &str, offset: usize) -> ReadError {
    let lines = text.as_bytes()[..offset].split(|&byte| byte == b'\n');
    let column = lines.clone().next_back().map_or(0, <[u8]>::len);
    ReadError::Syntax { line: lines.count(), column }
}
