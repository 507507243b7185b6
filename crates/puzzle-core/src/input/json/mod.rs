//! JSON documents: a timer's backup, a competition's scrambles, or a program's own.

mod cstimer;
mod document;
mod find;
#[cfg(feature = "cube")]
mod scans;
mod value;

pub(super) use document::JsonDocument;
