//! The three invariants that turning keeps: total twist, total flip and parity.

use core::fmt;

use puzzle_cube_algebra::Cubies;

/// The twist, flip or swap that keeps a cube from being solved. It prints as how to fix it.
///
/// None has a place of its own: it can be undone on any corner, any edge or any pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imbalance {
    twist: u8,
    flipped: bool,
    swapped: bool,
}

impl Imbalance {
    /// How many thirds of a turn clockwise one corner is twisted: 0, 1 or 2.
    pub fn twist(self) -> u8 {
        self.twist
    }

    /// Whether one edge is flipped.
    pub fn is_flipped(self) -> bool {
        self.flipped
    }

    /// Whether two pieces are swapped.
    pub fn is_swapped(self) -> bool {
        self.swapped
    }

    /// The imbalance of a state that has each piece once.
    #[inline]
    pub(crate) fn of(cubies: &Cubies) -> Option<Self> {
        let corners = (0..8).map(|place| cubies.corner(place));
        let edges = (0..12).map(|place| cubies.edge(place));
        let flipped = (0..12).map(|place| cubies.flip(place)).sum::<u8>() % 2 == 1;
        let (twist, swapped) = (total_twist(cubies), is_odd(corners) != is_odd(edges));
        (twist != 0 || flipped || swapped).then_some(Self { twist, flipped, swapped })
    }

    /// The same for a Pocket Cube, whose corners may be in any order.
    pub(crate) fn of_corners(cubies: &Cubies) -> Option<Self> {
        let twist = total_twist(cubies);
        (twist != 0).then_some(Self { twist, flipped: false, swapped: false })
    }

    pub(crate) fn kind(self) -> &'static str {
        match self {
            Self { twist: 1.., .. } => "twisted_corner",
            Self { flipped: true, .. } => "flipped_edge",
            _ => "swapped_pieces",
        }
    }
}

impl fmt::Display for Imbalance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults = [
            (self.twist == 1, "a corner is twisted: twist any one corner counterclockwise"),
            (self.twist == 2, "a corner is twisted: twist any one corner clockwise"),
            (self.flipped, "an edge is flipped: take out any one edge and put it back flipped"),
            (
                self.swapped,
                "two pieces are swapped: swap any two top edges, keeping their top stickers on top",
            ),
        ];
        let mut separator = "";
        for (_, text) in faults.into_iter().filter(|&(present, _)| present) {
            write!(f, "{separator}{text}")?;
            separator = "; also, ";
        }
        Ok(())
    }
}

fn total_twist(cubies: &Cubies) -> u8 {
    (0..8).map(|place| cubies.twist(place)).sum::<u8>() % 3
}

/// Whether an odd number of swaps sorts these different numbers, all below 16.
#[inline]
pub(crate) fn is_odd(pieces: impl Iterator<Item = u8>) -> bool {
    // Only the parity of the inversions matters, so their bits can be summed without carries.
    let (mut seen, mut inversions) = (0_u16, 0_u16);
    for piece in pieces {
        inversions ^= seen >> piece;
        seen |= 1 << piece;
    }
    inversions.count_ones() % 2 == 1
}
