//! Where each piece is in the string of 54 stickers.

use super::cubies::Cubies;
use super::turn::Turn;

/// The stickers at each corner place, clockwise from the top or bottom one.
pub const CORNERS: [[u8; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];

/// The stickers at each edge place, from the top or bottom one, or else the front or back one.
pub const EDGES: [[u8; 2]; 12] = [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
];

/// For each sticker of a state, where it is on the solved cube.
const fn homes(cubies: &Cubies) -> [u8; 54] {
    let mut homes = [0; 54];
    let mut place = 0;
    while place < 12 {
        let (home, flip) = (EDGES[cubies.edge(place) as usize], cubies.flip(place) as usize);
        homes[EDGES[place][flip] as usize] = home[0];
        homes[EDGES[place][1 - flip] as usize] = home[1];
        if place < 8 {
            let home = CORNERS[cubies.corner(place) as usize];
            let twist = cubies.twist(place) as usize;
            homes[CORNERS[place][twist] as usize] = home[0];
            homes[CORNERS[place][(twist + 1) % 3] as usize] = home[1];
            homes[CORNERS[place][(twist + 2) % 3] as usize] = home[2];
        }
        if place < 6 {
            homes[place * 9 + 4] = place as u8 * 9 + 4;
        }
        place += 1;
    }
    homes
}

impl Turn {
    /// How it moves the stickers of a 3x3x3: `after[i]` is `before[permutation[i]]`.
    ///
    /// Keep the result, to turn many arrays from `Cube::to_array`.
    pub fn sticker_permutation(self) -> [u8; 54] {
        homes(Cubies::of(self))
    }
}
