//! The twists and tetrads of the corners, sorted into classes under all 48 symmetries.
//!
//! A *tetrad* is four corners that half turns keep among themselves.

use puzzle_cube_algebra::tables::coordinates::{self as coordinate, TWISTS};
use puzzle_cube_algebra::tables::memory::{LeUint, table_struct};

use crate::model::Symmetry;

pub(crate) const CLASSES: usize = 3393;
/// The ways to choose the places of one tetrad.
const TETRAD_PLACES: usize = 70;

/// A class, and a symmetry that makes some corners those of the class's representative.
#[derive(Clone, Copy, Default)]
pub(crate) struct CornerClass(u32);

impl CornerClass {
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline(always)]
    pub(crate) fn symmetry(self) -> Symmetry {
        Symmetry::from_index(usize::from(self.0 as u8))
    }
}

table_struct! {
    pub(crate) struct CornerClasses {
        /// The number of each choice of a tetrad's places.
        tetrads: [u8; 256],
        classes: [LeUint<4>; TWISTS * TETRAD_PLACES],
    }
}

impl CornerClasses {
    #[inline(always)]
    pub(crate) fn of(&self, corner_word: u64) -> CornerClass {
        CornerClass(self.classes[self.coordinate(corner_word)].get() as u32)
    }

    #[inline(always)]
    fn coordinate(&self, corner_word: u64) -> usize {
        // Bits 0 and 2 of a corner's number differ in one tetrad, and are equal in the other.
        let places = coordinate::byte_bits(corner_word ^ corner_word >> 2, 0) as u8;
        coordinate::twist(corner_word) * TETRAD_PLACES
            + usize::from(self.tetrads[usize::from(places)])
    }
}

#[cfg(feature = "alloc")]
mod build {
    use alloc::vec::Vec;

    use super::{CornerClasses, LeUint, Symmetry, TWISTS, coordinate};
    use crate::model::Cubies;

    impl CornerClasses {
        /// Fills this table, and gives the representative of each class.
        pub(crate) fn fill(&mut self) -> Vec<Cubies> {
            let choices = || (0..=u8::MAX).filter(|places| places.count_ones() == 4);
            for (places, number) in choices().zip(0..) {
                self.tetrads[usize::from(places)] = number;
            }
            let unset = LeUint::new(u32::MAX.into());
            self.classes.fill(unset);
            let inverses: Vec<_> = Symmetry::all().map(Symmetry::inverse).collect();
            let states = (0..TWISTS).flat_map(|twist| choices().map(move |at| state(twist, at)));
            let mut representatives = Vec::new();
            for state in core::iter::once(Cubies::SOLVED).chain(states) {
                if self.entry(&state).bits() == unset.bits() {
                    for (symmetry, inverse) in inverses.iter().enumerate() {
                        *self.entry(&inverse.cubies(&state)) =
                            LeUint::of(representatives.len() << 8 | symmetry);
                    }
                    representatives.push(state);
                }
            }
            representatives
        }

        fn entry(&mut self, state: &Cubies) -> &mut LeUint<4> {
            &mut self.classes[self.coordinate(coordinate::corner_word(state))]
        }
    }

    /// A state with this twist, and with the tetrad of UFL at `places`.
    fn state(twist: usize, places: u8) -> Cubies {
        let mut cubies = coordinate::with_twist(twist);
        let mut tetrads = [[0, 2, 5, 7], [1, 3, 4, 6]].map(IntoIterator::into_iter);
        for (place, corner) in cubies.corners[..8].iter_mut().enumerate() {
            let piece = tetrads[usize::from(places >> place & 1)].next();
            *corner = *corner & 0xf0 | piece.expect("a tetrad has four places");
        }
        cubies
    }
}
