//! Parts of a state as small numbers. Unlike those of two-phase search, they need no table to work
//! out. The build script shares this file.

use puzzle_cube_algebra::Cubies;

/// For each phase, a bit for each of the faces `URFDLB` that it may give a quarter turn.
pub(crate) const QUARTER_TURN_FACES: [u8; 4] = [0b11_1111, 0b01_1011, 0b00_1001, 0];

/// The places that half turns keep apart from all others: two tetrads of corners, and three slices
/// of edges.
pub(crate) const ORBITS: usize = 5;
const TETRADS: [[u8; 4]; 2] = [[0, 2, 5, 7], [1, 3, 4, 6]];
const SLICES: [[u8; 4]; 3] = [[0, 2, 4, 6], [1, 3, 5, 7], [8, 9, 10, 11]];
/// The orbits whose orders share a table.
pub(crate) const ORBIT_PAIRS: [[usize; 2]; 4] = [[0, 1], [2, 3], [3, 4], [4, 2]];

/// A bit for each place whose edge is flipped.
pub(crate) fn flips(cubies: &Cubies) -> u16 {
    places_where(cubies, |edge| edge >> 4 == 1)
}

/// A bit for each place that has an edge of the slice between U and D.
pub(crate) fn equator(cubies: &Cubies) -> u16 {
    places_where(cubies, |edge| edge & 8 != 0)
}

/// A bit for each place that has an edge of the slice between F and B.
pub(crate) fn standing(cubies: &Cubies) -> u16 {
    places_where(cubies, |edge| edge & 9 == 0)
}

fn places_where(cubies: &Cubies, test: impl Fn(u8) -> bool) -> u16 {
    cubies.edges[..12].iter().rev().fold(0, |set, &edge| set << 1 | u16::from(test(edge)))
}

/// The twists of the upper corners in base 3, and in the high byte those of the lower ones.
pub(crate) fn twists(cubies: &Cubies) -> u16 {
    let layer = |corners: &[u8]| corners.iter().fold(0, |sum, corner| sum * 3 + (corner >> 4));
    u16::from_le_bytes([layer(&cubies.corners[..4]), layer(&cubies.corners[4..8])])
}

/// [`twists`] as one of 2,187 numbers. The last corner's twist follows from the others.
pub(crate) fn twists_index(twists: u16) -> usize {
    let [upper, lower] = twists.to_le_bytes().map(usize::from);
    // This is `lower / 3`, which a Cortex-M0 has no instruction for.
    ((lower * 43) >> 7) * 81 + upper
}

/// The order of the corners, but for what half turns can change.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CornerCoset {
    /// The places of the first tetrad's corners, as one of 70 numbers.
    pub(crate) tetrads: u8,
    /// How the orders of the two tetrads differ, as one of 6.
    pub(crate) difference: u8,
}

impl CornerCoset {
    /// A corner is named by two bits: whether its home is on the left, and at the back. Half turns
    /// make the same linear map of the exclusive-ors of names in both tetrads, so they keep which
    /// of the first's each of the second's is.
    pub(crate) fn of(cubies: &Cubies) -> Self {
        const NAMES: [u8; 8] = [0, 1, 3, 2, 0, 1, 3, 2];
        const CHOOSE: [[u8; 4]; 8] = [
            [0, 0, 0, 0],
            [1, 0, 0, 0],
            [2, 1, 0, 0],
            [3, 3, 1, 0],
            [4, 6, 4, 1],
            [5, 10, 10, 5],
            [6, 15, 20, 15],
            [7, 21, 35, 35],
        ];
        let (mut names, mut counts, mut places) = ([[0; 4]; 2], [0; 2], 0);
        for (&corner, choose) in cubies.corners.iter().zip(&CHOOSE) {
            let tetrad = usize::from((corner ^ corner >> 2) & 1);
            let count = counts[tetrad] % 4;
            names[tetrad][count] = NAMES[usize::from(corner % 8)];
            places += if tetrad == 0 { choose[count] } else { 0 };
            counts[tetrad] += 1;
        }
        let [first, second] = names;
        let in_first = |at: usize| {
            let difference = second[0] ^ second[at];
            u8::from(difference == first[0] ^ first[2])
                + 2 * u8::from(difference == first[0] ^ first[3])
        };
        Self { tetrads: places, difference: in_first(1) * 2 + u8::from(in_first(2) > in_first(3)) }
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.tetrads) * 6 + usize::from(self.difference)
    }
}

/// The order of the pieces in each orbit, as one of 24 numbers.
pub(crate) fn orders(cubies: &Cubies) -> [u8; ORBITS] {
    core::array::from_fn(|orbit| {
        let (pieces, places) = match orbit {
            0 | 1 => (&cubies.corners, TETRADS[orbit]),
            _ => (&cubies.edges, SLICES[orbit - 2]),
        };
        let [a, b, c, d] = places.map(|place| pieces[usize::from(place) % 16]);
        let below =
            |piece, others: &[u8]| others.iter().filter(|&&other| other < piece).count() as u8;
        below(a, &[b, c, d]) * 6 + below(b, &[c, d]) * 2 + below(c, &[d])
    })
}
