use super::cubies::Cubies;
use super::turn::{Face, Turn};

/// One of the 48 rotations and reflections of the whole cube.
///
/// Number `16 * a + s` is `a` thirds of a turn about the URF corner, and then symmetry `s` of the
/// 16 that preserve the U-D axis. The odd numbers are reflections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Self = Self(0);
    pub const UD_PRESERVING: usize = 16;

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..48).map(Self)
    }

    #[inline]
    pub fn ud_preserving() -> impl Iterator<Item = Self> + Clone {
        Self::all().take(Self::UD_PRESERVING)
    }

    /// The rotation about the URF corner that makes `axis` the U-D axis.
    #[inline]
    pub const fn axis_to_ud(axis: usize) -> Self {
        Self::from_index([0, 2, 1][axis] * Self::UD_PRESERVING)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn is_reflection(self) -> bool {
        self.0 % 2 == 1
    }

    /// The face that this symmetry maps `face` to.
    #[inline]
    pub const fn face(self, face: Face) -> Face {
        EFFECTS[self.index()].faces[face as usize]
    }

    /// The turn that this symmetry maps `turn` to.
    #[inline]
    pub fn turn(self, turn: Turn) -> Turn {
        let amount = if self.is_reflection() { turn.amount.inverse() } else { turn.amount };
        Turn::new(self.face(turn.face), amount)
    }

    /// The conjugate of a state: what its turns make once [`Symmetry::turn`] has mapped each.
    #[inline]
    pub fn cubies(self, cubies: &Cubies) -> Cubies {
        let [before, after] = self.conjugators();
        let mut image = before.then(cubies).then(after);
        if self.is_reflection() {
            // A reflection reverses every twist: those of the state, and of the rotation before it.
            for corner in &mut image.corners {
                *corner = *corner & 0x0f | ((3 - (*corner >> 4)) % 3) << 4;
            }
        }
        image
    }

    /// The states to multiply by, on the left and on the right, to conjugate a state. For a
    /// reflection, the twists must then be reversed.
    #[inline]
    pub const fn conjugators(self) -> &'static [Cubies; 2] {
        &EFFECTS[self.index()].conjugators
    }

    /// This symmetry and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let same = |both: &Self| Face::ALL.iter().all(|&f| both.face(f) == next.face(self.face(f)));
        Self::all().find(same).unwrap_or(Self::IDENTITY)
    }

    #[must_use]
    pub fn inverse(self) -> Self {
        let undoes = |other: &Self| Face::ALL.iter().all(|&f| other.face(self.face(f)) == f);
        Self::all().find(undoes).unwrap_or(Self::IDENTITY)
    }
}

/// What a symmetry does to the faces and to the pieces.
#[derive(Clone, Copy)]
struct SymmetryEffect {
    faces: [Face; 6],
    conjugators: [Cubies; 2],
}

impl SymmetryEffect {
    const fn new(faces: [Face; 6], pieces: Cubies) -> Self {
        Self { faces, conjugators: [pieces.inverse(), pieces] }
    }

    /// This symmetry, and then `next` repeated `times`.
    const fn then(mut self, next: &Self, mut times: usize) -> Self {
        while times > 0 {
            let mut face = 0;
            while face < 6 {
                self.faces[face] = next.faces[self.faces[face] as usize];
                face += 1;
            }
            self = Self::new(self.faces, self.conjugators[1].then(&next.conjugators[1]));
            times -= 1;
        }
        self
    }
}

static EFFECTS: [SymmetryEffect; 48] = {
    use Face::{B, D, F, L, R, U};
    let about_corner = SymmetryEffect::new(
        [R, F, U, L, B, D],
        Cubies::new(
            [0, 4, 5, 1, 3, 7, 6, 2],
            [1, 2, 1, 2, 2, 1, 2, 1],
            [1, 8, 5, 9, 3, 11, 7, 10, 0, 4, 6, 2],
            [1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1],
        ),
    );
    let upside_down = SymmetryEffect::new(
        [D, L, F, U, R, B],
        Cubies::new(
            [5, 4, 7, 6, 1, 0, 3, 2],
            [0; 8],
            [6, 5, 4, 7, 2, 1, 0, 3, 9, 8, 11, 10],
            [0; 12],
        ),
    );
    let about_top = SymmetryEffect::new(
        [U, F, L, D, B, R],
        Cubies::new(
            [3, 0, 1, 2, 7, 4, 5, 6],
            [0; 8],
            [3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10],
            [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1],
        ),
    );
    let mirror = SymmetryEffect::new(
        [U, L, F, D, R, B],
        Cubies::new(
            [1, 0, 3, 2, 5, 4, 7, 6],
            [0; 8],
            [2, 1, 0, 3, 6, 5, 4, 7, 9, 8, 11, 10],
            [0; 12],
        ),
    );
    let mut motions = [SymmetryEffect::new(Face::ALL, Cubies::SOLVED); 48];
    let mut index = 0;
    while index < motions.len() {
        motions[index] = motions[index]
            .then(&about_corner, index / 16)
            .then(&upside_down, index / 8 % 2)
            .then(&about_top, index / 2 % 4)
            .then(&mirror, index % 2);
        index += 1;
    }
    motions
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_conjugate_of_a_turn_is_the_mapped_turn() {
        for symmetry in Symmetry::all() {
            assert_eq!(symmetry.then(symmetry.inverse()), Symmetry::IDENTITY);
            for turn in Turn::ALL {
                assert_eq!(symmetry.cubies(Cubies::of(turn)), *Cubies::of(symmetry.turn(turn)));
            }
        }
    }

    #[test]
    fn each_axis_can_be_mapped_to_ud() {
        for face in Face::ALL {
            assert_eq!(Symmetry::axis_to_ud(face.axis()).face(face).axis(), 0);
        }
    }
}
