//! Table memory. Every table is little-endian bytes, so one file serves every machine.
#![allow(unsafe_code)]

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use bytemuck::{Pod, Zeroable};

/// A little-endian number of `N` bytes, at any address.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct LeUint<const N: usize>([u8; N]);

// SAFETY: it is transparent over an array of bytes.
unsafe impl<const N: usize> Zeroable for LeUint<N> {}
// SAFETY: it is transparent over an array of bytes.
unsafe impl<const N: usize> Pod for LeUint<N> {}

impl<const N: usize> LeUint<N> {
    pub fn new(value: u64) -> Self {
        Self(core::array::from_fn(|index| (value >> (8 * index)) as u8))
    }

    pub fn of(index: usize) -> Self {
        Self::new(index as u64)
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(&self.0);
        u64::from_le_bytes(bytes)
    }

    #[inline(always)]
    pub fn get(self) -> usize {
        self.bits() as usize
    }
}

/// Defines a struct that can be cast from and to table bytes at any address.
///
/// It fails to compile unless every field is [`Pod`], the alignment is 1 and there is no padding.
#[doc(hidden)]
#[macro_export]
macro_rules! table_struct {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field_visibility:vis $field:ident: $type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name {
            $($(#[$field_meta])* $field_visibility $field: $type,)*
        }

        const _: () = {
            const fn size_of_pod<T: ::bytemuck::Pod>() -> usize {
                size_of::<T>()
            }
            assert!(size_of::<$name>() == 0 $(+ size_of_pod::<$type>())*);
            assert!(align_of::<$name>() == 1);
        };

        // SAFETY: every field is `Pod`, and so may be zero.
        #[allow(unsafe_code)]
        unsafe impl ::bytemuck::Zeroable for $name {}
        // SAFETY: it is `repr(C)`, every field is `Pod`, and the sizes leave no padding.
        #[allow(unsafe_code)]
        unsafe impl ::bytemuck::Pod for $name {}
    };
}
pub use table_struct;

/// Entry `index` of a table with four bits an entry.
#[inline(always)]
pub fn nibble(table: &[u8], index: usize) -> u8 {
    table[index / 2] >> (index % 2 * 4) & 15
}

/// Cuts `bytes` into consecutive sections of these sizes.
pub fn sections<const N: usize>(mut bytes: &[u8], sizes: [usize; N]) -> [&[u8]; N] {
    sizes.map(|size| bytes.split_off(..size).expect("the table has its stated size"))
}

/// Like [`sections`], for writing.
pub fn sections_mut<const N: usize>(mut bytes: &mut [u8], sizes: [usize; N]) -> [&mut [u8]; N] {
    sizes.map(|size| bytes.split_off_mut(..size).expect("the table has its stated size"))
}

/// Four bytes of a table under construction, which one thread writes while others read.
#[repr(transparent)]
pub struct AtomicWord(AtomicU32);

impl AtomicWord {
    /// Shares `bytes`, which must start and end on a multiple of four, among threads.
    pub fn share(bytes: &mut [u8]) -> &[Self] {
        // SAFETY: any four bytes are a valid `AtomicU32`, and the exclusive borrow keeps every
        // other kind of access away for as long as the words live.
        let (before, words, after) = unsafe { bytes.align_to_mut() };
        assert!(before.is_empty() && after.is_empty(), "table sections are aligned");
        words
    }

    #[inline(always)]
    pub fn get(&self) -> u32 {
        u32::from_le(self.0.load(Relaxed))
    }

    #[inline(always)]
    pub fn set(&self, value: u32) {
        self.0.store(value.to_le(), Relaxed);
    }
}
