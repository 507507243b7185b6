//! The tables of the build script, made at first use instead of compiled in.

use alloc::boxed::Box;
use core::ops::Deref;

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::build;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::compact::CompactTables;
use puzzle_cube_algebra::tables::move_tables::MoveTables;
use spin::Once;

use crate::model::Metric;

static MOVES: Once<Box<MoveTables>> = Once::new();
/// In words, because a build writes whole ones.
static COMPACT: Once<Box<[u32]>> = Once::new();

/// The move tables, which all metrics share.
pub(crate) static MOVE_TABLES: &LazyMoveTables = &LazyMoveTables;

pub(crate) struct LazyMoveTables;

impl Deref for LazyMoveTables {
    type Target = MoveTables;

    #[inline(always)]
    fn deref(&self) -> &MoveTables {
        MOVES.call_once(|| {
            let mut tables = bytemuck::zeroed_box();
            build::move_tables::fill(&mut tables);
            tables
        })
    }
}

/// The move tables, for a search to hold, so that its loops need not ask whether they are built.
#[derive(Clone, Copy)]
pub(crate) struct HeldMoveTables(&'static MoveTables);

impl HeldMoveTables {
    pub(crate) fn new() -> Self {
        Self(MOVE_TABLES)
    }
}

impl Deref for HeldMoveTables {
    type Target = MoveTables;

    #[inline(always)]
    fn deref(&self) -> &MoveTables {
        self.0
    }
}

/// The compact table of the half-turn metric.
pub(crate) fn compact_htm() -> &'static [u8] {
    bytemuck::cast_slice(COMPACT.call_once(|| {
        compact_from(|table| {
            build::compact::fill(MOVE_TABLES, Metric::Htm, table, &BuildRunner::new(Budget::new()))
                .expect("nothing ends a build that has no limits");
        })
    }))
}

fn compact_from(fill: impl FnOnce(&mut [u8])) -> Box<[u32]> {
    let mut words = bytemuck::zeroed_slice_box(CompactTables::bytes(Metric::Htm) / 4);
    fill(bytemuck::cast_slice_mut(&mut words));
    words
}

/// The two tables, to be joined for [`provide_small_tables`].
pub fn small_tables() -> [&'static [u8]; 2] {
    [bytemuck::bytes_of::<MoveTables>(MOVE_TABLES), compact_htm()]
}

/// Takes the [`small_tables`] of this same release, so that they need not be built.
///
/// Bytes of another length are ignored. Others are trusted.
pub fn provide_small_tables(bytes: &[u8]) {
    if bytes.len() != size_of::<MoveTables>() + CompactTables::bytes(Metric::Htm) {
        return;
    }
    let (moves, compact) = bytes.split_at(size_of::<MoveTables>());
    MOVES.call_once(|| {
        let mut tables = bytemuck::zeroed_box::<MoveTables>();
        bytemuck::bytes_of_mut(&mut *tables).copy_from_slice(moves);
        tables
    });
    COMPACT.call_once(|| compact_from(|table| table.copy_from_slice(compact)));
}
