//! When a search may use more threads or more memory, and when it reports.

use alloc::vec::Vec;
use core::hint::black_box;

/// Work of fewer nodes than this is not worth waking other threads for.
pub(super) const MIN_PARALLEL_NODES: u64 = 1 << 16;

/// The most nodes between two reports of progress.
pub(super) const REPORT_NODES: u64 = 1 << 24;

/// The memory that is kept free for small allocations, which are not checked.
const RESERVE: usize = 32 << 20;

/// Whether the heap would give `bytes` more. If not, a search uses less, rather than abort.
pub(super) fn can_allocate(bytes: usize) -> bool {
    bytes < RESERVE / 512 || {
        let mut trial = Vec::<u8>::new();
        // Or else the compiler may drop an allocation that is never used.
        black_box(&mut trial).try_reserve_exact(bytes + RESERVE).is_ok()
    }
}
