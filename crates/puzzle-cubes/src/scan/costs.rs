//! How unlikely each colour is for each sticker.

use crate::model::Size;
use crate::text::StickerSet;

/// Minus the logarithm of a likelihood, in eighths. The costs of stickers add.
pub(super) type Cost = i16;

/// The cost of being e times less likely.
pub(super) const NAT: Cost = 8;

/// One of the six colours, which are numbered in no special order, for each sticker of a 3x3x3.
/// A 2x2x2 uses those at the corners.
pub(super) type Colouring = [u8; 54];

/// The stickers that have other colours in `second` than in `first`.
pub(super) fn differences(first: &Colouring, second: &Colouring) -> StickerSet {
    (0..54).filter(|&sticker| first[sticker] != second[sticker]).collect()
}

/// The stickers in the middle of the faces.
pub(super) const CENTRES: [u8; 6] = [4, 13, 22, 31, 40, 49];

/// The stickers of the 3x3x3 that stand for those of a cube of this size, in order.
pub(super) fn stickers_of(size: Size) -> impl Iterator<Item = usize> + Clone {
    (0..54).filter(move |sticker| size == Size::Three || matches!(sticker % 9, 0 | 2 | 6 | 8))
}

/// Whether a sticker of the 3x3x3 is in the middle of its face.
pub(super) const fn is_centre(sticker: usize) -> bool {
    sticker % 9 == 4
}

/// For each sticker, what each colour costs beyond its likeliest. A missing reading costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StickerCosts(pub(super) [[u8; 6]; 54]);

impl StickerCosts {
    pub(super) const UNKNOWN: Self = Self([[0; 6]; 54]);

    /// One sticker's costs, from its log-likelihoods. They saturate, so no colour is ruled out.
    pub(super) fn of_logs(logs: [f32; 6]) -> [u8; 6] {
        let best = logs.into_iter().fold(f32::MIN, f32::max);
        logs.map(|log| ((best - log) * f32::from(NAT) + 0.5) as u8)
    }

    pub(super) fn is_seen(&self, sticker: usize) -> bool {
        self.0[sticker] != [0; 6]
    }

    pub(super) fn total(&self, colouring: &Colouring) -> Cost {
        (0..54).map(|sticker| self.get(sticker, colouring[sticker])).sum()
    }

    pub(super) fn get(&self, sticker: usize, colour: u8) -> Cost {
        self.0[sticker][usize::from(colour)].into()
    }
}
