//! The places of the pieces, and which pieces the stickers at each allow.

use core::fmt;

use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use super::piece_stickers;
use super::set::StickerSet;
use crate::model::{Face, Size};

/// A face number for each sticker of a 3x3x3. A 2x2x2 uses those at the corners.
pub(super) type StickerFaces = [u8; 54];

/// In place of a face or a colour that is not known.
pub(super) const UNKNOWN: u8 = 6;

/// A corner or an edge of the cube: as a place, or as the piece whose home that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Corner(u8),
    Edge(u8),
}

impl Place {
    pub(super) fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        let edges = if size == Size::Three { 12 } else { 0 };
        (0..8).map(Self::Corner).chain((0..edges).map(Self::Edge))
    }

    /// Its stickers on a 3x3x3.
    pub(super) fn sides(self) -> &'static [u8] {
        match self {
            Self::Corner(index) => &CORNERS[usize::from(index)],
            Self::Edge(index) => &EDGES[usize::from(index)],
        }
    }

    /// Its stickers on a cube of this size.
    pub(super) fn indices(self, size: Size) -> impl Iterator<Item = usize> {
        self.sides().iter().filter_map(move |&side| piece_stickers::index_on(size, side.into()))
    }

    pub(super) fn stickers(self, size: Size) -> StickerSet {
        self.indices(size).collect()
    }

    /// The pieces that can be here, given the known stickers.
    #[inline(never)]
    pub(super) fn candidates(self, faces: &StickerFaces) -> CandidatePieces {
        let homes = match self {
            Self::Corner(_) => CORNERS.as_flattened(),
            Self::Edge(_) => EDGES.as_flattened(),
        };
        let here = self.sides();
        let mut candidates = 0;
        for (piece, home) in homes.chunks(here.len()).enumerate() {
            for orientation in 0..here.len() {
                let shown = here[orientation..].iter().chain(&here[..orientation]);
                let mut pairs = shown.map(|&side| faces[usize::from(side)]).zip(home);
                if pairs.all(|(face, home)| face == UNKNOWN || face == home / 9) {
                    candidates |= 1 << (piece + 16 * orientation);
                }
            }
        }
        CandidatePieces(candidates)
    }
}

/// Prints `top-right-front corner` or `front-left edge`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for side in self.sides() {
            write!(f, "{separator}{}", Face::ALL[usize::from(side / 9)].name())?;
            separator = "-";
        }
        f.write_str(if matches!(self, Self::Corner(_)) { " corner" } else { " edge" })
    }
}

/// A set of pieces in their orientations, with a bit for each byte that `Cubies` could hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CandidatePieces(u64);

impl CandidatePieces {
    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The byte, if there is only one.
    pub(super) fn only(self) -> Option<u8> {
        (self.len() == 1).then(|| self.0.trailing_zeros() as u8)
    }

    /// The bytes, but for those of the pieces with a bit in `taken`.
    pub(super) fn without(self, taken: u16) -> impl Iterator<Item = u8> {
        let mut rest = self.0 & !(u64::from(taken) * 0x1_0001_0001);
        core::iter::from_fn(move || {
            let byte = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(byte)
        })
    }
}
