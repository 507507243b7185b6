//! The tables that the build script makes, compiled in.

use core::ops::Deref;

use puzzle_cube_algebra::tables::move_tables::MoveTables;

/// Starts a table on a cache line.
#[repr(C, align(64))]
struct Aligned<T>(T);

macro_rules! include_table {
    ($name:literal) => {
        const { &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name))).0 }
    };
}

/// The move tables, which all metrics share.
pub(crate) static MOVE_TABLES: &MoveTables =
    bytemuck::must_cast_ref(include_table!("move_tables.bin"));
static COMPACT_HTM: &[u8] = include_table!("compact.bin");

/// The move tables, for a search to hold. Here their address is a constant, so it holds nothing.
#[derive(Clone, Copy)]
pub(crate) struct HeldMoveTables;

impl HeldMoveTables {
    pub(crate) fn new() -> Self {
        Self
    }
}

impl Deref for HeldMoveTables {
    type Target = MoveTables;

    #[inline(always)]
    fn deref(&self) -> &MoveTables {
        MOVE_TABLES
    }
}

/// The compact table of the half-turn metric.
pub(crate) fn compact_htm() -> &'static [u8] {
    COMPACT_HTM
}

const _: () = assert!(size_of::<MoveTables>() + COMPACT_HTM.len() <= 3_000_000);
