use puzzle_base::prefetch;

use super::coordinate::Coordinate;
use super::memory::TableMemory;

/// A row and a column of one table.
pub(crate) type Position = [u16; 2];

/// The least cost of solving two coordinates, for the pairs of values that are near the goal.
pub(crate) struct PruningTable {
    pub(crate) rows: Coordinate,
    pub(crate) columns: Coordinate,
    /// One more than the distance to the goal, or 0 beyond the table's radius.
    pub(super) entries: TableMemory,
    /// The least cost that each value of an entry stands for.
    pub(super) bounds: [u32; 256],
}

impl PruningTable {
    /// The entries of a row that has `columns`. While it is built, they are whole words of bits.
    pub(super) fn width(columns: &Coordinate) -> usize {
        columns.len().next_multiple_of(64)
    }

    /// A function from a position to the offset of its entry, which it prefetches.
    #[inline(always)]
    pub(crate) fn offset(&self) -> impl Fn(Position) -> u64 + use<> {
        let (address, width) = (self.entries.as_ptr().addr(), Self::width(&self.columns));
        move |[row, column]| {
            let offset = usize::from(row) * width + usize::from(column);
            prefetch(address + offset);
            offset as u64
        }
    }

    /// A function from an offset to a cost that every solution from there has at least.
    #[inline(always)]
    pub(crate) fn bound(&self) -> impl Fn(u64) -> u32 {
        let entries: &[u8] = &self.entries;
        |offset| self.bounds[usize::from(entries[offset as usize])]
    }

    /// The same from a position, with no prefetch.
    #[inline(always)]
    pub(crate) fn bound_at(&self) -> impl Fn(Position) -> u32 {
        let (bound, width) = (self.bound(), Self::width(&self.columns) as u64);
        move |[row, column]| bound(u64::from(row) * width + u64::from(column))
    }

    /// Whether it is too large for a core's own cache, so that prefetching pays.
    pub(crate) fn is_large(&self) -> bool {
        self.rows.len() * self.columns.len() > 1 << 20
    }

    /// The greatest bound that it gives.
    pub(crate) fn max_bound(&self) -> u32 {
        self.bounds[0]
    }

    #[inline]
    pub(crate) fn after(&self, [row, column]: Position, index: u16) -> Position {
        [self.rows.after(row, index), self.columns.after(column, index)]
    }
}
