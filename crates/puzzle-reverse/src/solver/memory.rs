//! A search makes do with less memory rather than abort.

use alloc::vec::Vec;
use core::hint::black_box;

/// What is left for all that is small, and so is never asked about.
const RESERVE: usize = 32 << 20;

/// Whether the heap would now give `bytes` more.
pub(super) fn can_spare(bytes: usize) -> bool {
    bytes < RESERVE / 512 || {
        let mut trial = Vec::<u8>::new();
        // Or else the compiler may drop an allocation that is never used.
        black_box(&mut trial).try_reserve_exact(bytes + RESERVE).is_ok()
    }
}
