use core::error::Error;
use core::{array, fmt};

use puzzle_base::Diagnostic;
use puzzle_cube_algebra::Cubies;

use super::imbalance::Imbalance;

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

    /// The state with any imbalance undone on its first corner and its first edges.
    pub(super) fn balanced(mut self) -> Cubies {
        if let Some(imbalance) = Imbalance::of(&self.cubies()) {
            self.twists[0] = (self.twists[0] + 3 - imbalance.twist()) % 3;
            self.flips[0] ^= u8::from(imbalance.is_flipped());
            self.edges.swap(0, usize::from(imbalance.is_swapped()));
        }
        self.cubies()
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PiecesError {
    /// A number is too large.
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
    Unreachable(Imbalance),
}

impl fmt::Display for PiecesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { field, place, value, most } => {
                write!(f, "{field}[{place}] is {value}, but must be from 0 to {most}")
            }
            Self::RepeatedPiece { field, places, piece } => write!(
                f,
                "{field}[{}] and {field}[{}] are both piece {piece}",
                places[0], places[1]
            ),
            Self::Unreachable(imbalance) => write!(f, "{imbalance}"),
        }
    }
}

impl Error for PiecesError {}

impl Diagnostic for PiecesError {
    fn kind(&self) -> &'static str {
        match self {
            Self::OutOfRange { .. } => "out_of_range",
            Self::RepeatedPiece { .. } => "repeated_piece",
            Self::Unreachable(imbalance) => imbalance.kind(),
        }
    }
}
