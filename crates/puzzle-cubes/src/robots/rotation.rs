//! The 24 rotations as small numbers, whose products and images of steps are looked up.

use crate::model::{AxisTurn, Face, Grip, Symmetry};

/// A [`Grip`] that is quick to compute with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rotation(u8);

impl Rotation {
    pub(crate) const COUNT: usize = 24;
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// This rotation and then `next`.
    #[inline(always)]
    pub(crate) fn then(self, next: Self) -> Self {
        PRODUCTS[self.index()][next.index()]
    }

    pub(crate) fn inverse(self) -> Self {
        INVERSES[self.index()]
    }

    /// What `step` is called after this rotation.
    #[inline(always)]
    pub(crate) fn step(self, step: AxisTurn) -> AxisTurn {
        step_image(self.symmetry(), step)
    }

    /// Rotations are the even symmetries.
    pub(crate) const fn symmetry(self) -> Symmetry {
        Symmetry::from_index(2 * self.index())
    }
}

impl From<Grip> for Rotation {
    fn from(grip: Grip) -> Self {
        Self::from_index(grip.0.index() / 2)
    }
}

/// The step that `symmetry` maps `step` to.
#[inline(always)]
pub(crate) fn step_image(symmetry: Symmetry, step: AxisTurn) -> AxisTurn {
    STEP_IMAGES[symmetry.index()][step.index()]
}

static PRODUCTS: [[Rotation; Rotation::COUNT]; Rotation::COUNT] = {
    /// Two faces that touch tell the rotation.
    const fn images(first: usize, next: usize) -> usize {
        let first = Rotation::from_index(first).symmetry();
        let next = Rotation::from_index(next).symmetry();
        next.face(first.face(Face::U)) as usize * 6 + next.face(first.face(Face::F)) as usize
    }
    let mut by_images = [Rotation::NONE; 36];
    let mut products = [[Rotation::NONE; Rotation::COUNT]; Rotation::COUNT];
    let mut index = 0;
    while index < Rotation::COUNT * Rotation::COUNT {
        let (first, next) = (index / Rotation::COUNT, index % Rotation::COUNT);
        if first == 0 {
            by_images[images(first, next)] = Rotation::from_index(next);
        }
        products[first][next] = by_images[images(first, next)];
        index += 1;
    }
    products
};

static INVERSES: [Rotation; Rotation::COUNT] = {
    let mut inverses = [Rotation::NONE; Rotation::COUNT];
    let mut index = 0;
    while index < Rotation::COUNT * Rotation::COUNT {
        let (first, next) = (index / Rotation::COUNT, index % Rotation::COUNT);
        if PRODUCTS[first][next].index() == Rotation::NONE.index() {
            inverses[first] = Rotation::from_index(next);
        }
        index += 1;
    }
    inverses
};

static STEP_IMAGES: [[AxisTurn; AxisTurn::COUNT]; 48] = {
    let mut images = [[AxisTurn::from_index(0); AxisTurn::COUNT]; 48];
    let mut index = 0;
    while index < 48 * AxisTurn::COUNT {
        let symmetry = Symmetry::from_index(index / AxisTurn::COUNT);
        let step = AxisTurn::from_index(index % AxisTurn::COUNT);
        let face = symmetry.face(Face::ALL[step.axis()]);
        let [near, far] = step.quarters();
        let [near, far] = if face as usize == face.axis() { [near, far] } else { [far, near] };
        let quarters = if symmetry.is_reflection() { [4 - near, 4 - far] } else { [near, far] };
        images[symmetry.index()][step.index()] = AxisTurn::new(face.axis(), quarters).unwrap();
        index += 1;
    }
    images
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree_with_the_symmetries() {
        for (first, next) in Grip::all().flat_map(|one| Grip::all().map(move |it| (one, it))) {
            assert_eq!(Rotation::from(first).then(next.into()), first.then(next).into());
            assert_eq!(Rotation::from(first).inverse(), first.inverse().into());
        }
        for symmetry in Symmetry::all() {
            for step in AxisTurn::all() {
                assert_eq!(step_image(symmetry, step), step.map(|turn| symmetry.turn(turn)));
            }
        }
    }
}
