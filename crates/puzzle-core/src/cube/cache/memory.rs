//! The operating system's memory for a table: private pages, or a mapped file.

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapMut, MmapOptions};

use super::{CacheError, TableFileHeader};
use crate::Budget;
use crate::cube::search::Table;
use crate::memory::{free_bytes, huge_pages};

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
    usize::try_from(bytes).ok().and_then(huge_pages).ok_or(CacheError::MemoryRefused { bytes })
}

/// Refuses more than is free.
pub(super) fn check_free(asked: u64) -> Result<(), CacheError> {
    match free_bytes() {
        Some(free) if asked > free => Err(CacheError::NotEnoughMemory { asked, free }),
        _ => Ok(()),
    }
}
