//! The solvers' tables: what an entry means, where it lies, and how it is made.
//!
//! The build script compiles the modules that the built-in tables need, so those use nothing but
//! each other and `algebra`.

pub(crate) mod atlas;
#[cfg(feature = "alloc")]
#[allow(dead_code, reason = "only the build script fills the atlas")]
mod build;
pub(crate) mod compact;
pub(crate) mod coordinates;
pub(crate) mod exact;
#[cfg(feature = "alloc")]
mod fill;
mod kind;
pub(crate) mod memory;
pub(crate) mod optimal;
pub(crate) mod sieve;
pub(crate) mod steps;

use atlas::Atlas;
pub(crate) use kind::Kind;
pub use kind::{Table, TableError};

/// Starts a table on a cache line.
#[repr(C, align(64))]
struct Aligned<T>(T);

macro_rules! built {
    ($name:literal) => {
        const { &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name))).0 }
    };
}

pub(crate) static ATLAS: &Atlas = bytemuck::must_cast_ref(built!("atlas.bin"));
/// The compact table of the half-turn metric.
pub(crate) static BUILT_IN: &[u8] = built!("compact.bin");

const _: () = assert!(size_of::<Atlas>() + BUILT_IN.len() <= 3_000_000);
