//! A cube as its pieces, and the three laws that turning keeps.

use core::{array, fmt};

use puzzle_base::Diagnostic;

use crate::algebra::Cubies;

/// Which piece is at each place and how it is turned there, as smart cubes report it. Unchecked.
///
/// Pieces and places are numbered from 0 as in Kociemba's programs: the corners `URF UFL ULB UBR
/// DFR DLF DBL DRB`, and the edges `UR UF UL UB DR DF DL DB FR FL BL BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pieces {
    /// The corner at each place.
    pub corners: [u8; 8],
    /// How many thirds of a turn clockwise its U or D sticker is from the top or bottom face.
    pub twists: [u8; 8],
    /// The edge at each place.
    pub edges: [u8; 12],
    /// 1 if that edge needs an odd number of quarter turns of F and B to get home, or else 0.
    pub flips: [u8; 12],
}

impl Pieces {
    pub(crate) fn of(cubies: &Cubies) -> Self {
        Self {
            corners: array::from_fn(|place| cubies.corner(place)),
            twists: array::from_fn(|place| cubies.twist(place)),
            edges: array::from_fn(|place| cubies.edge(place)),
            flips: array::from_fn(|place| cubies.flip(place)),
        }
    }

    pub(crate) fn cubies(&self) -> Cubies {
        Cubies::new(self.corners, self.twists, self.edges, self.flips)
    }

    pub(crate) fn check(&self) -> Result<Cubies, PiecesError> {
        in_range("corners", &self.corners, 7)?;
        in_range("twists", &self.twists, 2)?;
        in_range("edges", &self.edges, 11)?;
        in_range("flips", &self.flips, 1)?;
        all_different("corners", &self.corners)?;
        all_different("edges", &self.edges)?;
        let cubies = self.cubies();
        Imbalance::of(&cubies).map_or(Ok(cubies), |fault| Err(PiecesError::Unreachable(fault)))
    }
}

fn in_range(field: &'static str, values: &[u8], most: u8) -> Result<(), PiecesError> {
    match values.iter().position(|&value| value > most) {
        Some(place) => Err(PiecesError::OutOfRange { field, place, value: values[place], most }),
        None => Ok(()),
    }
}

fn all_different(field: &'static str, pieces: &[u8]) -> Result<(), PiecesError> {
    for (second, &piece) in pieces.iter().enumerate() {
        if let Some(first) = pieces[..second].iter().position(|&earlier| earlier == piece) {
            return Err(PiecesError::RepeatedPiece { field, places: [first, second], piece });
        }
    }
    Ok(())
}

/// Why some [`Pieces`] are not a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PiecesError {
    /// A number is too large.
    #[error("{field}[{place}] is {value}, but must be from 0 to {most}")]
    #[non_exhaustive]
    OutOfRange {
        /// The name of the array.
        field: &'static str,
        /// The index in it.
        place: usize,
        /// What is there.
        value: u8,
        /// The most that it may be.
        most: u8,
    },
    /// One piece is at two places.
    #[error("{field}[{}] and {field}[{}] are both piece {piece}", places[0], places[1])]
    #[non_exhaustive]
    RepeatedPiece {
        /// The name of the array.
        field: &'static str,
        /// The two indices in it.
        places: [usize; 2],
        /// What is at both.
        piece: u8,
    },
    /// The pieces are all there, but no turning puts them so.
    #[error("{0}")]
    Unreachable(Imbalance),
}

impl Diagnostic for PiecesError {
    fn kind(&self) -> &'static str {
        match self {
            Self::OutOfRange { .. } => "out_of_range",
            Self::RepeatedPiece { .. } => "repeated_piece",
            Self::Unreachable(imbalance) => imbalance.kind(),
        }
    }
}

/// The twist, flip or swap that keeps a cube from being solved. It prints as what would mend it.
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

    /// The state with any imbalance undone on its first corner and its first edges.
    pub(crate) fn mended(cubies: Cubies) -> Cubies {
        let Some(imbalance) = Self::of(&cubies) else { return cubies };
        let mut pieces = Pieces::of(&cubies);
        pieces.twists[0] = (pieces.twists[0] + 3 - imbalance.twist) % 3;
        pieces.flips[0] ^= u8::from(imbalance.flipped);
        pieces.edges.swap(0, usize::from(imbalance.swapped));
        pieces.cubies()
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
