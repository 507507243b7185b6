//! The solvers' tables: what an entry means, where it lies, and how it is made.

pub(crate) mod exact;
#[cfg(feature = "alloc")]
mod fill;
mod kind;
pub(crate) mod optimal;

#[cfg(feature = "alloc")]
use puzzle_cube_algebra::tables::build;
pub(crate) use puzzle_cube_algebra::tables::{atlas, compact, coordinates, memory, sieve, steps};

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
