use core::ops::{Add, BitAnd, BitOr, Not, Sub};

use super::backend::{self, U8x16};

/// 32 bytes in two registers. Operations work on each byte by itself, and arithmetic wraps.
///
/// A *mask* is a vector whose bytes are each 0 or 255.
#[derive(Clone, Copy, Debug)]
pub struct U8x32([U8x16; 2]);

impl U8x32 {
    /// The vector of these two halves.
    #[inline(always)]
    pub fn from_halves(low: [u8; 16], high: [u8; 16]) -> Self {
        Self([backend::from_array(low), backend::from_array(high)])
    }

    /// The vector of these bytes.
    #[inline(always)]
    pub fn load(bytes: &[u8; 32]) -> Self {
        let (halves, _) = bytes.as_chunks();
        Self::from_halves(halves[0], halves[1])
    }

    /// `byte`, 32 times.
    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        Self::from_halves([byte; 16], [byte; 16])
    }

    /// Writes the vector to `bytes`.
    #[inline(always)]
    pub fn store(self, bytes: &mut [u8; 32]) {
        let (halves, _) = bytes.as_chunks_mut();
        (halves[0], halves[1]) = (backend::to_array(self.0[0]), backend::to_array(self.0[1]));
    }

    /// Each eight bytes as a little-endian number.
    #[inline(always)]
    pub fn to_words(self) -> [u64; 4] {
        let mut bytes = [0; 32];
        self.store(&mut bytes);
        core::array::from_fn(|index| u64::from_le_bytes(bytes.as_chunks().0[index]))
    }

    /// The smaller byte.
    #[must_use]
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, backend::min)
    }

    /// The distance between the bytes.
    #[must_use]
    #[inline(always)]
    pub fn abs_diff(self, other: Self) -> Self {
        self.zip(other, backend::abs_diff)
    }

    /// The mask of the equal bytes.
    #[must_use]
    #[inline(always)]
    pub fn equal(self, other: Self) -> Self {
        self.zip(other, backend::equal)
    }

    /// The mask of the bytes that are greater than those of `other`.
    #[must_use]
    #[inline(always)]
    pub fn greater(self, other: Self) -> Self {
        self.zip(other, backend::greater)
    }

    /// The bytes of `set` where this mask is set, and those of `clear` elsewhere.
    #[must_use]
    #[inline(always)]
    pub fn select(self, set: Self, clear: Self) -> Self {
        Self([
            backend::select(self.0[0], set.0[0], clear.0[0]),
            backend::select(self.0[1], set.0[1], clear.0[1]),
        ])
    }

    /// The bytes at `indices` within each half, and 0 for an index of 16 or more.
    #[must_use]
    #[inline(always)]
    pub fn shuffle_halves(self, indices: Self) -> Self {
        self.zip(indices, backend::shuffle)
    }

    /// The bytes at `indices`, and 0 for an index of 32 or more.
    #[must_use]
    #[inline(always)]
    pub fn look_up(self, indices: Self) -> Self {
        Self([backend::look_up(self.0, indices.0[0]), backend::look_up(self.0, indices.0[1])])
    }

    /// One bit for each byte of this mask.
    #[inline(always)]
    pub fn bitmask(self) -> u32 {
        backend::bitmask(self.0)
    }

    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(U8x16, U8x16) -> U8x16) -> Self {
        Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }
}

impl Add for U8x32 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, backend::add)
    }
}

impl Sub for U8x32 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, backend::sub)
    }
}

impl BitAnd for U8x32 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, backend::and)
    }
}

impl BitOr for U8x32 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, backend::or)
    }
}

impl Not for U8x32 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::splat(u8::MAX) - self
    }
}
