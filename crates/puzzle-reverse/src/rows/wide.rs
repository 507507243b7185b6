use alloc::vec::Vec;

use puzzle_base::Simd;

use super::{PADDING, Rows, Side, Step, facing, mix};
use crate::layout::Layout;

/// Rows of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wide([Vec<u16>; 2]);

impl Wide {
    /// Written so that the compiler turns each loop into vector code.
    #[inline(always)]
    pub(super) fn flip_portably(&mut self, parent: &Self, step: Step) {
        let (old_values, old_places) = facing(&parent.0, step.side);
        let [values, places] = &mut self.0;
        let (front, back) = values.split_at_mut(step.count());
        let (old_front, old_back) = old_values.split_at(step.count());
        for (value, &old) in front.iter_mut().zip(old_front.iter().rev()) {
            *value = old;
        }
        back.copy_from_slice(old_back);
        let last = step.count() as u16 - 1;
        for (place, &old) in places.iter_mut().zip(old_places) {
            *place = last.checked_sub(old).unwrap_or(old);
        }
    }
}

impl Rows for Wide {
    type Key = Vec<u16>;

    const BATCH: usize = 1;

    fn new(numbers: &[u16]) -> Self {
        // Whole vectors leave the loops no tail.
        let cells = (numbers.len() + PADDING).next_multiple_of(64);
        let mut rows = [(); 2].map(|()| (0..cells as u16).collect::<Vec<_>>());
        for (place, &number) in numbers.iter().enumerate() {
            rows[0][place] = number - 1;
            rows[1][usize::from(number - 1)] = place as u16;
        }
        Self(rows)
    }

    #[inline(always)]
    fn side(&self, side: Side) -> impl Layout {
        let (values, places) = facing(&self.0, side);
        View { values, places }
    }

    fn flip_from(&mut self, parent: &Self, step: Step, cpu: Simd) {
        if cpu.has_avx2() {
            #[cfg(target_arch = "x86_64")]
            return super::avx2::flip_wide(self, parent, step, cpu);
        }
        self.flip_portably(parent, step);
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
struct View<'a> {
    values: &'a [u16],
    places: &'a [u16],
}

impl Layout for View<'_> {
    #[inline(always)]
    fn at(self, place: usize) -> usize {
        self.values[place].into()
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        self.places[value].into()
    }
}
