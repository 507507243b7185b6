//! The memory of `puzzle-search`, whose tables grow as they are needed.

use puzzle_search::{DEFAULT_MEMORY, Memory};

use crate::once_cache::OnceCache;

/// At most `bytes`, or else the default. Under `std`, a table gets huge pages, and only free memory.
pub(crate) fn for_search(bytes: Option<u64>) -> Memory {
    Memory {
        bytes: bytes.unwrap_or(DEFAULT_MEMORY),
        #[cfg(feature = "std")]
        allocator: |bytes| {
            // A build takes up to half as much again while it lasts.
            let is_free = super::free_bytes().is_none_or(|free| bytes as u64 * 3 / 2 <= free);
            is_free.then(|| huge_pages(bytes))?.map(|pages| Box::new(pages) as _)
        },
        #[cfg(not(feature = "std"))]
        allocator: Memory::default().allocator,
    }
}

/// `bytes` or else the default, but no more than is free.
pub(crate) fn within_free(bytes: Option<u64>) -> u64 {
    let bytes = bytes.unwrap_or(DEFAULT_MEMORY);
    #[cfg(feature = "std")]
    let bytes = super::free_bytes().map_or(bytes, |free| bytes.min(free));
    bytes
}

/// Drops the oldest of `solvers` until their tables take a quarter of the default memory at most.
pub(crate) fn make_room<K: PartialEq, V>(solvers: &OnceCache<K, V>, table_bytes: fn(&V) -> u64) {
    solvers.shrink_to(DEFAULT_MEMORY / 4, table_bytes);
}

/// Zeroed memory, in huge pages if the system gives them.
#[cfg(feature = "std")]
pub(crate) fn huge_pages(bytes: usize) -> Option<memmap2::MmapMut> {
    let memory = memmap2::MmapMut::map_anon(bytes).ok()?;
    // Only a hint: without it the search is slower, but just as right.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Some(memory)
}
