//! The corners or the edges: their places, and the colours that their pieces show.

use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use super::costs::{Cost, StickerCosts};
use crate::model::Size;

/// The colour of each face.
pub(super) type FaceColours = [u8; 6];

/// The colour on each side of each piece of an orbit, in each of its orientations in turn.
pub(super) type PieceColours = [[u8; 3]; 24];

/// The corners or the edges.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    /// The stickers of each place in turn.
    pub(super) stickers: &'static [u8],
    pub(super) places: usize,
    pub(super) sides: usize,
}

impl Orbit {
    /// The corners and the edges of a cube of this size. A 2x2x2 has no places for edges.
    pub(super) fn both(size: Size) -> [Self; 2] {
        let edges = if size == Size::Two { &[] } else { &EDGES[..] };
        [
            Self { stickers: CORNERS.as_flattened(), places: CORNERS.len(), sides: 3 },
            Self { stickers: edges.as_flattened(), places: edges.len(), sides: 2 },
        ]
    }

    /// The stickers of one place.
    pub(super) fn place(self, place: usize) -> &'static [u8] {
        &self.stickers[place * self.sides..][..self.sides]
    }

    pub(super) fn piece_colours(self, face_colours: FaceColours) -> PieceColours {
        let colour = |sticker: u8| face_colours[usize::from(sticker / 9)];
        let mut all = [[0; 3]; 24];
        if self.sides == 3 {
            for (rows, home) in all.as_chunks_mut().0.iter_mut().zip(&CORNERS) {
                let [first, second, third] = home.map(colour);
                *rows = [[first, second, third], [third, first, second], [second, third, first]];
            }
        } else {
            for (rows, home) in all.as_chunks_mut().0.iter_mut().zip(&EDGES) {
                let [first, second] = home.map(colour);
                *rows = [[first, second, 0], [second, first, 0]];
            }
        }
        all
    }
}

/// What each colour costs on each side of one place. The padding spares the checks of bounds.
pub(super) struct PlaceCosts([[u8; 8]; 3]);

impl PlaceCosts {
    pub(super) fn new(costs: &StickerCosts, place: &[u8]) -> Self {
        let mut sides = [[0; 8]; 3];
        for (side, &sticker) in sides.iter_mut().zip(place) {
            side[..6].copy_from_slice(&costs.0[usize::from(sticker)]);
        }
        Self(sides)
    }

    /// What it costs for the sides to have these colours.
    #[inline]
    pub(super) fn of(&self, colours: [u8; 3]) -> Cost {
        (0..3).map(|side| Cost::from(self.0[side][usize::from(colours[side] % 8)])).sum()
    }

    /// The least cost of any of these.
    #[inline]
    pub(super) fn least(&self, choices: &[[u8; 3]]) -> Cost {
        choices.iter().fold(Cost::MAX, |least, &colours| least.min(self.of(colours)))
    }
}
