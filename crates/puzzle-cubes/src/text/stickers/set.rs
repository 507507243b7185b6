use core::fmt;
use core::ops::BitOr;

/// Some of a cube's stickers, by their indices in its sticker string.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StickerSet(u64);

impl StickerSet {
    /// No stickers.
    pub const EMPTY: Self = Self(0);

    /// Whether it has the sticker at `index`.
    pub const fn contains(self, index: usize) -> bool {
        index < 64 && self.0 >> index & 1 == 1
    }

    /// How many stickers it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The indices, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..64).filter(move |&index| self.contains(index))
    }
}

/// Indices past every cube's stickers are left out.
impl FromIterator<usize> for StickerSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        Self(
            indices
                .into_iter()
                .filter(|&index| index < 54)
                .fold(0, |bits, index| bits | 1 << index),
        )
    }
}

impl BitOr for StickerSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Debug for StickerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
