//! The tables of the build script, read or made at first use instead of compiled in.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Deref;

use puzzle_base::Budget;
use puzzle_cube_algebra::tables::build;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::compact::CompactTables;
use puzzle_cube_algebra::tables::move_tables::MoveTables;
use spin::Once;

use crate::model::Metric;

/// Fills a table from this position of the [`small_tables`], and says whether it could.
type Reader = fn(usize, &mut [u8]) -> bool;

static READER: Once<Reader> = Once::new();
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
            let mut tables = bytemuck::zeroed_box::<MoveTables>();
            if !read_pairs(bytemuck::cast_slice_mut(bytemuck::bytes_of_mut(&mut *tables))) {
                build::move_tables::fill(&mut tables);
            }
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
        let mut words = bytemuck::zeroed_slice_box(CompactTables::bytes(Metric::Htm) / 4);
        let table = bytemuck::cast_slice_mut(&mut words);
        if !read(size_of::<MoveTables>(), table) {
            build::compact::fill(MOVE_TABLES, Metric::Htm, table, &BuildRunner::new(Budget::new()))
                .expect("nothing ends a build that has no limits");
        }
        words
    }))
}

/// Whether `table` could be read. If not, it is zeroed for a build.
fn read(position: usize, table: &mut [u8]) -> bool {
    let is_read = READER.get().is_some_and(|read| read(position, table));
    if !is_read {
        table.fill(0);
    }
    is_read
}

/// Reads the move tables, whose numbers are stored as their low bytes and then their high ones.
fn read_pairs(pairs: &mut [[u8; 2]]) -> bool {
    let mut stored = vec![0; size_of_val(pairs)];
    let is_read = read(0, &mut stored);
    let (low, high) = stored.split_at(pairs.len());
    for (pair, (&low, &high)) in pairs.iter_mut().zip(low.iter().zip(high)) {
        *pair = [low, high];
    }
    is_read
}

/// The two tables as they are stored. The move tables compress better with their bytes apart.
pub fn small_tables() -> Vec<u8> {
    let moves = bytemuck::bytes_of::<MoveTables>(MOVE_TABLES);
    let [low, high] = [0, 1].map(|first| moves[first..].iter().step_by(2));
    low.chain(high).chain(compact_htm()).copied().collect()
}

/// Says how to read the [`small_tables`] of this same release, so that they need not be built.
pub fn read_small_tables_with(reader: Reader) {
    READER.call_once(|| reader);
}
