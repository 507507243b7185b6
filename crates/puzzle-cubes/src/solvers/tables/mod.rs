//! The tables of the whole-cube searches: what an entry means, where it lies, and how it is made.
//!
//! Those that the build script also needs are in `puzzle-cube-algebra`.

#[cfg(feature = "alloc")]
mod build;
#[cfg_attr(all(feature = "small-download", target_family = "wasm"), path = "lazy.rs")]
pub(crate) mod built_in;
pub(super) mod error;
pub(super) mod large_two_phase;
pub(super) mod metric_tables;
pub(super) mod optimal;
pub(super) mod table;
