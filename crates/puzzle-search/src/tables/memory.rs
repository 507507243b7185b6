use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::DerefMut;

/// The bytes that a solver's tables may grow to, unless it is told otherwise.
pub const DEFAULT_MEMORY: u64 = 1 << 30;

/// The bytes of one table.
pub type TableMemory = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

/// Gives this many zeroed bytes, if they are to be had.
pub type Allocator = fn(usize) -> Option<TableMemory>;

/// How much memory tables may take, and where it comes from.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    /// The most bytes. The smallest tables, of some hundred kilobytes, are built whatever it says.
    pub bytes: u64,
    /// Where a large table gets its bytes. If that refuses, the search keeps its smaller tables.
    pub allocator: Allocator,
}

impl Memory {
    /// Below this size, pages of its own gain a table nothing.
    const LARGE_TABLE: usize = 2 << 20;

    /// `bytes` zeroed bytes or, if they are not to be had, the largest half or quarter of them that is.
    #[doc(hidden)]
    pub fn at_most(self, bytes: usize) -> TableMemory {
        let halves = core::iter::successors(Some(bytes), |bytes| Some(bytes / 2));
        let mut large = halves.take_while(|&bytes| bytes >= Self::LARGE_TABLE);
        let small = || Box::new(alloc::vec![0_u8; bytes.min(Self::LARGE_TABLE)]) as _;
        large.find_map(self.allocator).unwrap_or_else(small)
    }

    pub(crate) fn allocate(self, bytes: usize) -> Option<TableMemory> {
        if bytes < Self::LARGE_TABLE { on_heap(bytes) } else { (self.allocator)(bytes) }
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self { bytes: DEFAULT_MEMORY, allocator: on_heap }
    }
}

fn on_heap(bytes: usize) -> Option<TableMemory> {
    let mut memory = Vec::new();
    memory.try_reserve_exact(bytes).ok()?;
    memory.resize(bytes, 0);
    Some(Box::new(memory))
}
