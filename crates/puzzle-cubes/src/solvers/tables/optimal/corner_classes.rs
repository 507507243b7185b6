//! The twists and tetrads of the corners, sorted into classes under all 48 symmetries.
//!
//! A *tetrad* is four corners that half turns keep among themselves.

use puzzle_cube_algebra::tables::coordinates::TWISTS;
use puzzle_cube_algebra::tables::memory::{LeUint, table_struct};

use crate::model::Symmetry;

pub(crate) const CLASSES: usize = 3393;
/// The tetrads of the first seven corners. Those that cannot occur are never read, so they take no
/// room in the cache.
const TETRADS: usize = 128;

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
        classes: [LeUint<4>; TWISTS * TETRADS],
    }
}

impl CornerClasses {
    #[inline(always)]
    pub(crate) fn of(&self, coordinate: u32) -> CornerClass {
        CornerClass(self.classes[coordinate as usize].get() as u32)
    }
}

/// The twists and tetrads of the first seven corners, which fix those of the last.
///
/// It keeps to 32 bits, so that the compiler can turn a loop of calls into vector code.
#[inline(always)]
pub(crate) fn corner_coordinate(corner_word: u64) -> u32 {
    let of_four = |corners: u32| {
        let twists = (corners >> 4 & 0x0303_0303).wrapping_mul(0x0103_091b) >> 24;
        // Bits 0 and 2 of a corner's number differ in one tetrad, and are equal in the other.
        let tetrads = ((corners ^ corners >> 2) & 0x0101_0101).wrapping_mul(0x0102_0408) >> 24;
        (twists, tetrads)
    };
    let (first, last) =
        (of_four(corner_word as u32), of_four((corner_word >> 32) as u32 & 0xff_ffff));
    first.0 + 81 * last.0 + TWISTS as u32 * (first.1 + 16 * last.1)
}

#[cfg(feature = "alloc")]
mod build {
    use alloc::vec::Vec;

    use puzzle_cube_algebra::tables::coordinates as coordinate;

    use super::{CornerClasses, LeUint, Symmetry, TWISTS, corner_coordinate};
    use crate::model::Cubies;

    impl CornerClasses {
        /// Fills this table, and gives the representative of each class.
        pub(crate) fn fill(&mut self) -> Vec<Cubies> {
            let choices = || (0..=u8::MAX).filter(|places| places.count_ones() == 4);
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
            &mut self.classes[corner_coordinate(coordinate::corner_word(state)) as usize]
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
