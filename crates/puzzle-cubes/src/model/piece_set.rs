use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Not};
use core::{array, fmt};

use puzzle_base::Rng;
use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};
use puzzle_cube_algebra::{Cubies, Face};

use super::cube::Cube;
use super::grip::Grip;
use super::imbalance::is_odd;

const EDGE_COUNT: u8 = 12;
const NAMES: [&str; 20] = [
    "UR", "UF", "UL", "UB", "DR", "DF", "DL", "DB", "FR", "FL", "BL", "BR", //
    "URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB",
];

/// An edge or a corner, or the place where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece(u8);

/// One sticker of a piece. Its positions are indices in the string of 54.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sticker {
    /// Where it is on the solved cube.
    pub(crate) home: u8,
    /// Where it is now.
    pub(crate) at: u8,
}

impl Sticker {
    /// The face that it belongs to.
    pub(crate) fn colour(self) -> Face {
        Face::ALL[usize::from(self.home / 9)]
    }

    /// The face that it is on.
    pub(crate) fn face(self) -> Face {
        Face::ALL[usize::from(self.at / 9)]
    }
}

impl Piece {
    /// The edge with this number, as in `Cubies`.
    pub(crate) const fn edge(number: usize) -> Self {
        Self(number as u8)
    }

    /// The corner with this number.
    pub(crate) const fn corner(number: usize) -> Self {
        Self(EDGE_COUNT + number as u8)
    }

    pub(crate) fn is_edge(self) -> bool {
        self.0 < EDGE_COUNT
    }

    /// The faces that it shows when it is at home.
    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        self.name().chars().filter_map(Face::from_letter)
    }

    /// Its number among the edges, or among the corners.
    pub(crate) fn home(self) -> u8 {
        self.0 % EDGE_COUNT
    }

    /// Its stickers when it is at `place`, and turned by `orientation`.
    pub(crate) fn stickers(
        self,
        place: u8,
        orientation: u8,
    ) -> impl Iterator<Item = Sticker> + Clone {
        let at = |place: u8| -> &'static [u8] {
            if self.is_edge() { &EDGES[usize::from(place)] } else { &CORNERS[usize::from(place)] }
        };
        let positions = at(place).iter().cycle().skip(orientation.into());
        at(self.home()).iter().zip(positions).map(|(&home, &at)| Sticker { home, at })
    }

    /// Its place in `cubies`, and its orientation there.
    pub(crate) fn locate(self, cubies: &Cubies) -> (u8, u8) {
        let lane = if self.is_edge() { &cubies.edges } else { &cubies.corners };
        let place = lane.iter().position(|byte| byte & 0x0f == self.home()).unwrap_or(0);
        (place as u8, lane[place] >> 4)
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// The piece with these letters, in any order and either case.
    pub(crate) fn from_name(word: &str) -> Option<Self> {
        let shows = |face| word.chars().any(|letter| Face::from_letter(letter) == Some(face));
        PieceSet::ALL
            .iter()
            .find(|piece| piece.name().len() == word.len() && piece.faces().all(shows))
    }
}

/// A set of edges and corners, each named by the place where it belongs.
///
/// Sets combine with `|`, `&` and `!`, and are written as in `DF DB URF`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PieceSet(u32);

impl PieceSet {
    /// No piece.
    pub const NONE: Self = Self(0);
    /// The twelve edges.
    pub const EDGES: Self = Self(0xfff);
    /// The eight corners.
    pub const CORNERS: Self = Self(0xff << EDGE_COUNT);
    /// All twenty pieces.
    pub const ALL: Self = Self(Self::EDGES.0 | Self::CORNERS.0);

    /// The four edges and four corners that turn with `face`.
    pub fn layer(face: Face) -> Self {
        Self::ALL.filter(|piece| piece.faces().any(|shown| shown == face))
    }

    /// The pieces of `cube` that are in their place and the right way round.
    pub fn solved_in(cube: Cube) -> Self {
        let edges = (0..12).map(|place| cube.0.edges[place] == place as u8);
        let corners = (0..8).map(|place| cube.0.corners[place] == place as u8);
        Self(edges.chain(corners).rev().fold(0, |bits, solved| bits << 1 | u32::from(solved)))
    }

    /// Whether every piece of `other` is in this set.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// A uniformly random cube among those whose other pieces are all solved.
    pub fn random_cube(self, rng: &mut Rng) -> Cube {
        let [edge_places, corner_places] = [Self::EDGES, Self::CORNERS].map(|kind| {
            (self & kind).iter().map(|piece| usize::from(piece.home())).collect::<Vec<_>>()
        });
        let (mut edges, flips) = random_arrangement(&edge_places, 2, rng);
        let (mut corners, twists) = random_arrangement(&corner_places, 3, rng);
        // One fixed swap maps the unreachable orders one to one onto the reachable ones, so the
        // draw stays uniform.
        if is_odd(edges.into_iter()) != is_odd(corners.into_iter()) {
            match (&edge_places[..], &corner_places[..]) {
                (&[a, b, ..], _) => edges.swap(a, b),
                (_, &[a, b, ..]) => corners.swap(a, b),
                _ => unreachable!("an odd order moves two pieces of a kind"),
            }
        }
        Cube(Cubies::new(corners, twists, edges, flips))
    }

    /// The same pieces, as they are named after the cube is turned by `grip`.
    #[doc(hidden)]
    #[must_use]
    pub fn regrip(self, grip: Grip) -> Self {
        let image = |piece: Piece| {
            let kind = if piece.is_edge() { Self::EDGES } else { Self::CORNERS };
            piece.faces().fold(kind, |all, face| all & Self::layer(grip.face(face)))
        };
        self.iter().map(image).fold(Self::NONE, BitOr::bitor)
    }

    /// Where the stickers of these pieces are on `cube`.
    #[doc(hidden)]
    pub fn stickers_on(self, cube: Cube) -> impl Iterator<Item = usize> {
        self.iter().flat_map(move |piece| {
            let (place, orientation) = piece.locate(&cube.0);
            piece.stickers(place, orientation).map(|sticker| sticker.at.into())
        })
    }

    /// The pieces of `cube` that are at these places.
    pub(crate) fn occupants(self, cube: Cube) -> Self {
        let occupant = |place: Piece| match usize::from(place.home()) {
            at if place.is_edge() => Piece::edge(cube.0.edge(at).into()),
            at => Piece::corner(cube.0.corner(at).into()),
        };
        self.iter().map(occupant).map(Self::only).fold(Self::NONE, BitOr::bitor)
    }

    pub(crate) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Piece> {
        (0..NAMES.len() as u8).map(Piece).filter(move |&piece| self.contains(Self::only(piece)))
    }

    pub(crate) fn only(piece: Piece) -> Self {
        Self(1 << piece.0)
    }

    pub(crate) fn filter(self, keep: impl Fn(Piece) -> bool) -> Self {
        self.iter().filter(|&piece| keep(piece)).map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

/// A random order and random orientations of the pieces at `places`; the orientations sum to zero.
fn random_arrangement<const N: usize>(
    places: &[usize],
    ways: usize,
    rng: &mut Rng,
) -> ([u8; N], [u8; N]) {
    let mut order: [u8; N] = array::from_fn(|place| place as u8);
    let mut orientations = [0; N];
    let mut sum = 0;
    for (index, &place) in places.iter().enumerate().skip(1) {
        order.swap(place, places[rng.below(index + 1)]);
        let orientation = rng.below(ways);
        sum += orientation;
        orientations[place] = orientation as u8;
        orientations[places[0]] = ((ways - sum % ways) % ways) as u8;
    }
    (order, orientations)
}

impl BitOr for PieceSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PieceSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for PieceSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}

impl fmt::Display for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Piece::name).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PieceSet({self})")
    }
}
