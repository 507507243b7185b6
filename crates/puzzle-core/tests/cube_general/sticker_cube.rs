//! A cube of stickers that are moved in space. It shares no code with the solvers.

use std::array;

const FACES: &[u8; 6] = b"URFDLB";

type Vector = [i32; 3];

/// The outward, the rightward and the downward direction of each face.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StickerCube(pub [u8; 54]);

/// The position that each sticker comes from.
pub struct Effect([usize; 54]);

impl Effect {
    /// That of one move, such as `R`, `r2`, `Rw'` or `M`.
    pub fn of(word: &str) -> Self {
        let (letter, is_wide) = (word.as_bytes()[0], word.contains('w'));
        let (face, layers) = match letter {
            b'M' => (b'L', 0..=0),
            b'E' => (b'D', 0..=0),
            b'S' => (b'F', 0..=0),
            _ if is_wide || letter.is_ascii_lowercase() => (letter.to_ascii_uppercase(), 0..=3),
            _ => (letter, 2..=3),
        };
        let axis = FRAMES[FACES.iter().position(|&it| it == face).unwrap()][0];
        let quarters = 1 + usize::from(word.ends_with('2')) + 2 * usize::from(word.ends_with('\''));
        let height = |point: Vector| (0..3).map(|i| point[i] * axis[i]).sum::<i32>();
        let back = |point: Vector| -> Vector {
            let across = |i: usize, j: usize| axis[i % 3] * point[j % 3];
            array::from_fn(|i| {
                axis[i] * height(point) + across(i + 1, i + 2) - across(i + 2, i + 1)
            })
        };
        let points: [Vector; 54] = array::from_fn(|at| {
            let [out, right, down] = FRAMES[at / 9];
            let (row, column) = ([-2, 0, 2][at % 9 / 3], [-2, 0, 2][at % 3]);
            array::from_fn(|i| 3 * out[i] + column * right[i] + row * down[i])
        });
        Self(points.map(|point| {
            let turns = if layers.contains(&height(point)) { quarters } else { 0 };
            let source = (0..turns).fold(point, |point, _| back(point));
            points.iter().position(|&it| it == source).unwrap()
        }))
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
        Self(self.0.map(|colour| FACES[(0..6).find(|it| self.0[9 * it + 4] == colour).unwrap()]))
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
