use puzzle_cube_algebra::Face;

/// Some faces, with a bit for each in the order `URFDLB`.
#[derive(Clone, Copy)]
pub(crate) struct FaceSet(pub(crate) u8);

impl FaceSet {
    pub(crate) const ALL: Self = Self(0b11_1111);

    /// The faces that may be turned after `last`. Opposite faces commute, so only one of their two
    /// orders is allowed.
    pub(crate) fn after(last: Face) -> Self {
        Self(Self::all_but(Some(last)).0 & !(1 << last as u8 >> 3))
    }

    pub(crate) fn all_but(face: Option<Face>) -> Self {
        face.map_or(Self::ALL, |face| Self(Self::ALL.0 & !(1 << face as u8)))
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn contains(self, face: Face) -> bool {
        self.0 >> face as u8 & 1 == 1
    }
}
