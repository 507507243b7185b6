//! Makes the atlas and the compact tables, and has the tools for the larger ones.

pub mod atlas;
pub mod compact;
pub mod graph;
mod job;
mod sieve;
pub mod steps;

use alloc::vec;
use alloc::vec::Vec;

use super::atlas::{Classed, SYMMETRIES};
use super::memory::Le;
use crate::group::Symmetry;
pub use job::Job;

/// The values of a coordinate, sorted into classes under the upright symmetries.
pub struct Classes {
    /// The class of each value, packed.
    pub of: Vec<u32>,
    /// The first value of each class.
    pub firsts: Vec<usize>,
}

impl Classes {
    /// `image` gives what a symmetry makes of a value, or `None` to leave that symmetry out.
    pub fn new(count: usize, image: impl Fn(usize, Symmetry) -> Option<usize>) -> Self {
        let inverses: [Symmetry; SYMMETRIES] =
            core::array::from_fn(|index| Symmetry::from_index(index).inverse());
        let mut classes = Self { of: vec![u32::MAX; count], firsts: Vec::new() };
        for first in 0..count {
            if classes.of[first] != u32::MAX {
                continue;
            }
            // Backwards, so that the identity has the last word on the first value itself.
            for (symmetry, &inverse) in inverses.iter().enumerate().rev() {
                if let Some(value) = image(first, inverse) {
                    let class = classes.firsts.len();
                    classes.of[value] = Classed { class, symmetry }.pack() as u32;
                }
            }
            classes.firsts.push(first);
        }
        classes
    }

    /// Writes the packed class of each value.
    pub fn store<const N: usize>(&self, table: &mut [Le<N>]) {
        for (entry, &packed) in table.iter_mut().zip(&self.of) {
            *entry = Le::new(packed.into());
        }
    }
}
