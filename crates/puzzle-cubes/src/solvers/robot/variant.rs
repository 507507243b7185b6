//! The six cubes that are searched for one: it and its inverse, each with any axis as that of U and D.

use alloc::vec::Vec;

use crate::model::{AxisTurn, Cube, Cubies, Grip, Symmetry};
use crate::robots::{Rotation, merged};

#[derive(Clone, Copy)]
pub(super) struct Variant {
    /// From the cube as first held to the cube that is searched.
    pub(super) frame: Rotation,
    pub(super) is_inverse: bool,
}

impl Variant {
    pub(super) const COUNT: usize = 6;

    pub(super) fn new(index: usize) -> Self {
        Self { frame: Grip(Symmetry::axis_to_ud(index % 3)).into(), is_inverse: index >= 3 }
    }

    pub(super) fn of(self, cube: Cube) -> Cubies {
        self.frame.symmetry().cubies(&if self.is_inverse { cube.inverse() } else { cube }.0)
    }

    /// The solution of the cube itself, from `steps` that solve this variant of it.
    pub(super) fn restore(self, mut steps: Vec<AxisTurn>) -> Vec<AxisTurn> {
        if self.is_inverse {
            steps = steps.into_iter().rev().map(AxisTurn::inverse).collect();
        }
        let back = self.frame.inverse();
        merged(steps.into_iter().map(|step| back.step(step)).collect())
    }
}
