//! What a solver asks of any store of tables.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::CacheError;
use crate::Budget;
use crate::cube::search::Table;

/// Keeps the cube's large tables between runs, for a [`Host`](crate::Host).
///
/// A solver asks for a table when a search first needs it, and then holds it in memory.
pub trait TableStore: Send + Sync {
    /// Whether `table` is stored, so that it need not be built.
    fn has(&self, table: Table) -> bool;

    /// Reads `table` or, if it is not stored, [makes](Self::make) and stores it.
    ///
    /// The bytes are trusted. So check what is read against a checksum and [`Table::VERSION`].
    ///
    /// # Errors
    ///
    /// As for [`TableStore::make`].
    fn load(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError>;

    /// Builds `table` without storing it. By default it is on the heap.
    ///
    /// # Errors
    ///
    /// If there is no memory for it, or the work is stopped.
    fn make(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError> {
        let mut memory = HeapMemory::zeroed(table.bytes())?;
        table.build(memory.as_mut(), budget)?;
        Ok(TableBytes::new(memory))
    }

    /// Refuses a limit of `bytes`, under which a search is to use `tables`, if so much is not free.
    /// By default nothing is refused.
    ///
    /// # Errors
    ///
    /// If it is refused.
    fn check_memory(&self, tables: &[Table], bytes: u64) -> Result<(), CacheError> {
        let _ = (tables, bytes);
        Ok(())
    }
}

/// The store of a host that has none.
pub(in crate::cube) struct NoStore;

impl TableStore for NoStore {
    fn has(&self, _: Table) -> bool {
        false
    }

    fn load(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError> {
        self.make(table, budget)
    }
}

/// The contents of one table, in memory of any kind.
pub struct TableBytes(Box<dyn AsRef<[u8]> + Send + Sync>);

impl TableBytes {
    /// The table that `memory` holds. A search is fastest if it starts at a multiple of 64 bytes.
    pub fn new(memory: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self(Box::new(memory))
    }

    /// The bytes.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl fmt::Debug for TableBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableBytes").field("len", &self.as_bytes().len()).finish()
    }
}

/// A block of the heap, in which a table starts on a cache line.
pub struct HeapMemory {
    block: Vec<u8>,
    table: Range<usize>,
}

impl HeapMemory {
    const CACHE_LINE: usize = 64;

    /// Memory for a table of `bytes`.
    ///
    /// # Errors
    ///
    /// If the heap has no room.
    pub fn zeroed(bytes: u64) -> Result<Self, CacheError> {
        Self::try_zeroed(bytes).ok_or(CacheError::MemoryRefused { bytes })
    }

    fn try_zeroed(bytes: u64) -> Option<Self> {
        let length = usize::try_from(bytes).ok()?;
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(length.checked_add(Self::CACHE_LINE)?).ok()?;
        let start = block.as_ptr().addr().wrapping_neg() % Self::CACHE_LINE;
        block.resize(start + length, 0);
        Some(Self { block, table: start..start + length })
    }
}

impl fmt::Debug for HeapMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HeapMemory").field("len", &self.table.len()).finish_non_exhaustive()
    }
}

impl AsRef<[u8]> for HeapMemory {
    fn as_ref(&self) -> &[u8] {
        &self.block[self.table.clone()]
    }
}

impl AsMut<[u8]> for HeapMemory {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.block[self.table.clone()]
    }
}
