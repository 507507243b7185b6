//! Reads faces, turns and metrics from text.

mod from_str;
#[cfg(feature = "serde")]
pub mod serialize;
pub mod symbols;
