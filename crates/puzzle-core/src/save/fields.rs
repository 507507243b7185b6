//! The envelope of every save: one flat JSON object, written one field a line.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{MAX_FILE_BYTES, ReadError, VERSION};

/// The value of `format`, which tells a save from other JSON.
const FORMAT: &str = "puzzles-save";

pub(super) struct Writer(Vec<String>);

impl Writer {
    pub(super) fn new(kind: &str) -> Self {
        let mut fields = Self(Vec::new());
        fields.add("format", FORMAT);
        fields.add("version", VERSION);
        fields.add("kind", kind);
        fields
    }

    pub(super) fn add(&mut self, name: &str, value: impl Into<Value>) {
        self.0.push(format!("  \"{name}\": {}", value.into()));
    }
}

impl Display for Writer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{{\n{}\n}}", self.0.join(",\n"))
    }
}

/// The fields of a save whose format and version are right. Unknown ones are never looked at.
pub(super) struct Reader<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let fields = serde_json::from_str(text).map(Self).map_err(|error| {
            if text.contains(FORMAT) {
                ReadError::Syntax { line: error.line(), column: error.column() }
            } else {
                ReadError::Foreign
            }
        })?;
        if fields.text("format").as_deref() != Ok(FORMAT) {
            return Err(ReadError::Foreign);
        }
        match fields.get("version", "a whole number")? {
            0 => Err(ReadError::field("version", "versions start at 1")),
            1..=VERSION => Ok(fields),
            version => Err(ReadError::Newer { version }),
        }
    }

    /// serde's own message is dropped, since it would quote any amount of the file.
    pub(super) fn get<T: DeserializeOwned>(
        &self,
        name: &'static str,
        expected: &str,
    ) -> Result<T, ReadError> {
        let raw = self.0.get(name).ok_or_else(|| ReadError::field(name, "it is missing"))?;
        serde_json::from_str(raw.get())
            .map_err(|_| ReadError::field(name, format_args!("it must be {expected}")))
    }

    pub(super) fn text(&self, name: &'static str) -> Result<String, ReadError> {
        self.get(name, "a string")
    }

    #[cfg(any(feature = "cube", feature = "bridgit"))]
    pub(super) fn parsed<T: std::str::FromStr<Err: Display>>(
        &self,
        name: &'static str,
    ) -> Result<T, ReadError> {
        self.text(name)?.parse().map_err(|error| ReadError::field(name, error))
    }

    #[cfg(any(feature = "reverse", feature = "bridgit"))]
    pub(super) fn numbers(&self, name: &'static str) -> Result<Vec<usize>, ReadError> {
        self.get(name, "a list of whole numbers")
    }
}
