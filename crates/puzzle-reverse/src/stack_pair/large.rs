use alloc::vec::Vec;

use super::flip::{PairFlip, PairSide};
use super::pair::{PADDING, StackPair, mix};
use crate::simd::{Kernel, MASK_CELLS};
use crate::stack_view::StackView;

/// A stack of any size and its inverse, on the heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LargeStackPair([Vec<u16>; 2]);

impl LargeStackPair {
    /// Written so that the compiler turns each loop into vector code.
    #[inline(always)]
    fn flip_cells(&mut self, parent: &Self, flip: PairFlip) {
        let (old_values, old_places) = flip.side.values_and_places(&parent.0);
        let [values, places] = &mut self.0;
        let (front, back) = values.split_at_mut(flip.count());
        let (old_front, old_back) = old_values.split_at(flip.count());
        for (value, &old) in front.iter_mut().zip(old_front.iter().rev()) {
            *value = old;
        }
        back.copy_from_slice(old_back);
        let last = flip.count() as u16 - 1;
        for (place, &old) in places.iter_mut().zip(old_places) {
            *place = last.checked_sub(old).unwrap_or(old);
        }
    }
}

impl StackPair for LargeStackPair {
    type Key = Vec<u16>;

    const BATCH: usize = 1;

    const FITS_MASKS: bool = false;

    fn new(numbers: &[u16]) -> Self {
        // Padded to whole vectors, so that the loops have no tail.
        let cells = (numbers.len() + PADDING).next_multiple_of(64);
        let mut pair = [(); 2].map(|()| (0..cells as u16).collect::<Vec<_>>());
        for (place, &number) in numbers.iter().enumerate() {
            pair[0][place] = number - 1;
            pair[1][usize::from(number - 1)] = place as u16;
        }
        Self(pair)
    }

    #[inline(always)]
    fn view(&self, side: PairSide) -> impl StackView {
        let (values, places) = side.values_and_places(&self.0);
        LargeStackView { values, places }
    }

    fn flip_from(&mut self, parent: &Self, flip: PairFlip, kernel: impl Kernel) {
        kernel.enter(
            #[inline(always)]
            move || self.flip_cells(parent, flip),
        );
    }

    fn mask_cells(&self, _: PairSide) -> Option<[&[u8; MASK_CELLS]; 2]> {
        None
    }

    fn key(&self) -> &Vec<u16> {
        &self.0[0]
    }

    fn hash(&self) -> u64 {
        self.key().iter().map(|&value| value.into()).fold(0, mix)
    }

    fn bytes(&self) -> usize {
        2 * size_of_val(&self.key()[..])
    }
}

#[derive(Clone, Copy)]
struct LargeStackView<'a> {
    values: &'a [u16],
    places: &'a [u16],
}

impl StackView for LargeStackView<'_> {
    #[inline(always)]
    fn value_at(self, place: usize) -> usize {
        self.values[place].into()
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        self.places[value].into()
    }
}
