//! Table memory. Every table is little-endian bytes, so one file serves every machine.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};

/// A little-endian number of `N` bytes, at any address.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Le<const N: usize>([u8; N]);

impl<const N: usize> Le<N> {
    pub(crate) fn new(value: u64) -> Self {
        Self(core::array::from_fn(|index| (value >> (8 * index)) as u8))
    }

    pub(crate) fn of(index: usize) -> Self {
        Self::new(index as u64)
    }

    #[inline(always)]
    pub(crate) fn bits(self) -> u64 {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(&self.0);
        u64::from_le_bytes(bytes)
    }

    #[inline(always)]
    pub(crate) fn get(self) -> usize {
        self.bits() as usize
    }
}

/// Entry `index` of a table with four bits an entry.
#[inline(always)]
pub(crate) fn nibble(table: &[u8], index: usize) -> u8 {
    table[index / 2] >> (index % 2 * 4) & 15
}

/// Cuts `bytes` into consecutive sections of these sizes.
pub(crate) fn sections<const N: usize>(mut bytes: &[u8], sizes: [usize; N]) -> [&[u8]; N] {
    sizes.map(|size| bytes.split_off(..size).expect("the table has its stated size"))
}

/// Like [`sections`], for writing.
pub(crate) fn sections_mut<const N: usize>(
    mut bytes: &mut [u8],
    sizes: [usize; N],
) -> [&mut [u8]; N] {
    sizes.map(|size| bytes.split_off_mut(..size).expect("the table has its stated size"))
}

/// Four bytes of a table under construction, which one thread writes while others read.
#[repr(transparent)]
pub(crate) struct Word(AtomicU32);

impl Word {
    /// Shares `bytes`, which must start and end on a multiple of four, among threads.
    #[allow(unsafe_code)]
    pub(crate) fn share(bytes: &mut [u8]) -> &[Self] {
        // SAFETY: any four bytes are a valid `AtomicU32`, and the exclusive borrow keeps every
        // other kind of access away for as long as the words live.
        let (before, words, after) = unsafe { bytes.align_to_mut() };
        assert!(before.is_empty() && after.is_empty(), "table sections are aligned");
        words
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> u32 {
        u32::from_le(self.0.load(Relaxed))
    }

    #[inline(always)]
    pub(crate) fn set(&self, value: u32) {
        self.0.store(value.to_le(), Relaxed);
    }
}
