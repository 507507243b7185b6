//! The geometric cube in a form that is quick enough to search.

use std::array;

use puzzle_core::cube::Moves;

use crate::geometric_cube;

const FACES: &[u8; 6] = b"URFDLB";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StickerCube(pub [u8; 54]);

/// The position that each sticker comes from.
pub struct Effect([usize; 54]);

impl Effect {
    /// That of one move, such as `R`, `r2`, `Rw'` or `M`.
    pub fn of(word: &str) -> Self {
        let positions: Vec<char> = (0..54).map(char::from).collect();
        let sources = geometric_cube::turned(&positions, &word.parse::<Moves>().unwrap());
        Self(array::from_fn(|at| sources[at] as usize))
    }
}

impl StickerCube {
    pub fn solved() -> Self {
        Self(array::from_fn(|at| FACES[at / 9]))
    }

    pub fn then(self, effect: &Effect) -> Self {
        Self(effect.0.map(|source| self.0[source]))
    }

    pub fn after(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |cube, word| cube.then(&Effect::of(word)))
    }

    /// This cube, with each colour named for the face that now has its centre.
    pub fn as_held(self) -> Self {
        let named = geometric_cube::named_by_centres(&self.0.map(char::from));
        Self(named.into_bytes().try_into().unwrap())
    }

    pub fn is_solved(self) -> bool {
        (0..54).all(|at| self.0[at] == self.0[at / 9 * 9 + 4])
    }

    pub fn shows(self, mask: Self) -> bool {
        self.0.iter().zip(mask.0).all(|(&own, wanted)| wanted == b'?' || wanted == own)
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.0).unwrap()
    }
}
