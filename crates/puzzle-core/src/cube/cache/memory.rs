//! The operating system's memory for a table: private pages, or a mapped file.

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapMut, MmapOptions};

use super::free_memory::check_free;
use super::{CacheError, TableFileHeader};
use crate::Budget;
use crate::cube::search::Table;

const BUILD_HEAP: usize = 40 << 20;

/// How a cached table gets into memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loading {
    /// Each process reads its own copy, into huge pages where the system has them. It solves faster.
    #[default]
    Private,
    /// All processes map the one file. It starts sooner, and a host holds a single copy.
    Shared,
}

/// The bytes of one table.
pub(super) enum Memory {
    Private(MmapMut),
    Shared(Mmap),
}

impl Memory {
    pub(super) fn build(table: Table, budget: Budget<'_>) -> Result<Self, CacheError> {
        let mut memory = allocate(table)?;
        // The heap that a build uses beside the table would abort if it were refused.
        let bytes = table.bytes() + BUILD_HEAP as u64;
        MmapMut::map_anon(BUILD_HEAP).map_err(|_| CacheError::MemoryRefused { bytes })?;
        table.build(&mut memory, budget)?;
        Ok(Self::Private(memory))
    }

    /// Maps the table that follows the header in `file`.
    #[allow(unsafe_code)]
    pub(super) fn map(file: &File) -> io::Result<Self> {
        // SAFETY: the bytes must not change while they are mapped. The cache never writes to a
        // finished file: it replaces one by renaming, which leaves a mapping as it was.
        let mapping =
            unsafe { MmapOptions::new().offset(TableFileHeader::BYTES as u64).map(file) }?;
        Ok(Self::Shared(mapping))
    }
}

impl AsRef<[u8]> for Memory {
    fn as_ref(&self) -> &[u8] {
        match self {
            Self::Private(memory) => memory,
            Self::Shared(memory) => memory,
        }
    }
}

/// Zeroed memory for `table`, in huge pages if the system gives them.
pub(super) fn allocate(table: Table) -> Result<MmapMut, CacheError> {
    let bytes = table.bytes();
    check_free(bytes)?;
    let memory = usize::try_from(bytes).ok().and_then(|length| MmapMut::map_anon(length).ok());
    let memory = memory.ok_or(CacheError::MemoryRefused { bytes })?;
    // Only a hint: without it the search is slower, but just as right.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}
