use puzzle_base::Simd;

use super::{Rows, Side, Step, facing, mix};
use crate::layout::Layout;

/// Rows of `N` bytes, where `N` is 32, 64, 128 or 256.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Narrow<const N: usize>(pub(super) [[u8; N]; 2]);

impl<const N: usize> Rows for Narrow<N> {
    type Key = [u8; N];

    const BATCH: usize = 64;

    fn new(numbers: &[u16]) -> Self {
        let mut rows = [core::array::from_fn(|place| place as u8); 2];
        for (place, &number) in numbers.iter().enumerate() {
            rows[0][place] = (number - 1) as u8;
            rows[1][usize::from(number - 1)] = place as u8;
        }
        Self(rows)
    }

    #[inline(always)]
    fn side(&self, side: Side) -> impl Layout {
        let (values, places) = facing(&self.0, side);
        View { values, places }
    }

    #[inline(always)]
    fn flip_from(&mut self, parent: &Self, step: Step, cpu: Simd) {
        if cpu.has_avx2() {
            #[cfg(target_arch = "x86_64")]
            return super::avx2::flip_narrow(self, parent, step, cpu);
        }
        let [values, places] = &mut self.0;
        let (old_values, old_places) = facing(&parent.0, step.side);
        (*values, *places) = (*old_values, *old_places);
        values[..step.count()].reverse();
        let last = step.count() as u8 - 1;
        for place in places {
            *place = last.checked_sub(*place).unwrap_or(*place);
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn has_masks(cpu: Simd) -> bool {
        N == 32 && cpu.has_avx2()
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn join_masks(&self, cpu: Simd) -> [u32; 2] {
        let joins = |row: &[u8; N]| super::avx2::joins(&row.as_chunks().0[0], cpu);
        [joins(&self.0[0]), joins(&self.0[1])]
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn cuts(&self, side: Side, cpu: Simd) -> super::Cuts {
        let (values, places) = facing(&self.0, side);
        super::avx2::cuts(&values.as_chunks().0[0], &places.as_chunks().0[0], cpu)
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
struct View<'a, const N: usize> {
    values: &'a [u8; N],
    places: &'a [u8; N],
}

// The remainders change nothing, and spare the bounds checks.
impl<const N: usize> Layout for View<'_, N> {
    #[inline(always)]
    fn at(self, place: usize) -> usize {
        self.values[place % N].into()
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        self.places[value % N].into()
    }

    /// Below 0 the values wrap round to the last two cells, which are a run and so offer no join.
    #[inline(always)]
    fn approaches(self) -> [(usize, bool); 2] {
        let front = self.at(0);
        let (larger, smaller) = (self.place_of(front + 1), self.place_of(front.wrapping_sub(1)));
        let is_gap = |distance: usize| (distance % N) & !2 != 0;
        [
            (larger, is_gap(self.at(larger.wrapping_sub(1)).wrapping_sub(front))),
            (smaller, is_gap(front.wrapping_sub(self.at(smaller.wrapping_sub(1))))),
        ]
    }
}
