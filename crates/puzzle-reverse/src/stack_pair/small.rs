use super::flip::{PairFlip, PairSide};
use super::pair::{StackPair, mix};
use crate::simd::{Kernel, MASK_CELLS};
use crate::stack_view::StackView;

/// A stack and its inverse in `N` bytes each, where `N` is 32, 64, 128 or 256.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct SmallStackPair<const N: usize>([[u8; N]; 2]);

impl<const N: usize> StackPair for SmallStackPair<N> {
    type Key = [u8; N];

    const BATCH: usize = 64;

    const FITS_MASKS: bool = N == MASK_CELLS;

    fn new(numbers: &[u16]) -> Self {
        let mut pair = [core::array::from_fn(|place| place as u8); 2];
        for (place, &number) in numbers.iter().enumerate() {
            pair[0][place] = (number - 1) as u8;
            pair[1][usize::from(number - 1)] = place as u8;
        }
        Self(pair)
    }

    #[inline(always)]
    fn view(&self, side: PairSide) -> impl StackView {
        let (values, places) = side.values_and_places(&self.0);
        SmallStackView { values, places }
    }

    #[inline(always)]
    fn flip_from(&mut self, parent: &Self, flip: PairFlip, kernel: impl Kernel) {
        let (values, places) = flip.side.values_and_places(&parent.0);
        kernel.flip(&mut self.0, values, places, flip.count());
    }

    #[inline(always)]
    fn mask_cells(&self, side: PairSide) -> Option<[&[u8; MASK_CELLS]; 2]> {
        let (values, places) = side.values_and_places(&self.0);
        Some([values[..].try_into().ok()?, places[..].try_into().ok()?])
    }

    fn key(&self) -> &[u8; N] {
        &self.0[0]
    }

    fn hash(&self) -> u64 {
        self.key().as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).fold(0, mix)
    }

    #[inline(always)]
    fn bytes(&self) -> usize {
        2 * N
    }
}

#[derive(Clone, Copy)]
struct SmallStackView<'a, const N: usize> {
    values: &'a [u8; N],
    places: &'a [u8; N],
}

// The remainders change nothing, and spare the bounds checks.
impl<const N: usize> StackView for SmallStackView<'_, N> {
    #[inline(always)]
    fn value_at(self, place: usize) -> usize {
        self.values[place % N].into()
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        self.places[value % N].into()
    }

    /// The value before 0 wraps round to the last cell, which follows no gap and so gives no join.
    #[inline(always)]
    fn candidate_joins(self) -> [(usize, bool); 2] {
        let front = self.value_at(0);
        let (larger, smaller) = (self.place_of(front + 1), self.place_of(front.wrapping_sub(1)));
        let is_gap = |distance: usize| (distance % N) & !2 != 0;
        [
            (larger, is_gap(self.value_at(larger.wrapping_sub(1)).wrapping_sub(front))),
            (smaller, is_gap(front.wrapping_sub(self.value_at(smaller.wrapping_sub(1))))),
        ]
    }
}
