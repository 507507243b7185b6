//! The searches for short solutions, with their tables and vector code.

pub mod common;
#[cfg(feature = "alloc")]
pub mod general;
#[cfg(feature = "alloc")]
pub mod goals;
#[cfg(feature = "alloc")]
pub(crate) mod pocket;
#[cfg(feature = "alloc")]
pub(crate) mod robot;
#[cfg(target_has_atomic = "ptr")]
pub mod search;
/// Empty here: its searches share their state among threads, by atomic compare-and-swap.
#[cfg(not(target_has_atomic = "ptr"))]
pub mod search {}
#[cfg(target_has_atomic = "ptr")]
mod simd;
#[cfg(target_has_atomic = "ptr")]
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "parts serve only to build tables"))]
mod tables;

#[cfg(all(feature = "small-download", target_family = "wasm"))]
pub use tables::built_in::{read_small_tables_with, small_tables};
