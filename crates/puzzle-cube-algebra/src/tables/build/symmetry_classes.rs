use alloc::vec;
use alloc::vec::Vec;

use crate::group::Symmetry;
use crate::tables::memory::LeUint;
use crate::tables::move_tables::{SYMMETRIES, SymCoordinate};

/// The values of a coordinate, sorted into classes under the symmetries of the U-D axis.
pub struct SymmetryClasses {
    /// The class of each value, packed.
    pub of: Vec<u32>,
    /// The least value of each class.
    pub representatives: Vec<usize>,
}

impl SymmetryClasses {
    /// `image` gives what a symmetry makes of a value, or `None` to leave that symmetry out.
    pub fn new(count: usize, image: impl Fn(usize, Symmetry) -> Option<usize>) -> Self {
        let inverses: [Symmetry; SYMMETRIES] =
            core::array::from_fn(|index| Symmetry::from_index(index).inverse());
        let mut classes = Self { of: vec![u32::MAX; count], representatives: Vec::new() };
        for first in 0..count {
            if classes.of[first] != u32::MAX {
                continue;
            }
            // Backwards, so that the representative itself ends up with the identity.
            for (symmetry, &inverse) in inverses.iter().enumerate().rev() {
                if let Some(value) = image(first, inverse) {
                    let class = classes.representatives.len();
                    classes.of[value] = SymCoordinate { class, symmetry }.pack() as u32;
                }
            }
            classes.representatives.push(first);
        }
        classes
    }

    /// Writes the packed class of each value.
    pub fn store<const N: usize>(&self, table: &mut [LeUint<N>]) {
        for (entry, &packed) in table.iter_mut().zip(&self.of) {
            *entry = LeUint::new(packed.into());
        }
    }
}
