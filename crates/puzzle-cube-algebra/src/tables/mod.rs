//! The small tables of two-phase search: what an entry means, where it lies, and how it is made.

pub mod atlas;
#[cfg(feature = "alloc")]
pub mod build;
pub mod compact;
pub mod coordinates;
pub mod memory;
pub mod sieve;
pub mod steps;
