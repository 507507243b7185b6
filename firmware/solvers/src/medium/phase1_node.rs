use puzzle_cube_algebra::tables::coordinates::{self, FLIP_BIT, FLIPS, SLICE_BIT};
use puzzle_cube_algebra::tables::memory::nibble;
use puzzle_cube_algebra::tables::move_tables::{PHASE1_COLUMNS, SYMMETRIES, SymCoordinate};
use puzzle_cube_algebra::{Cubies, Turn};

use super::layout::{FILTER_RADIUS, FilterEntry, SLICE_ROW};
use super::tables::{
    FACE_SET_IMAGES, FILTER, FLIP_DIFFERENCES, FLIP_MOVES, NEAR_FLIPS, PRODUCTS, SLICE_IMAGES,
    SLICE_MOVES, TURN_PREIMAGES, TWIST_MOVES, TWIST_SLICE_DISTANCES, TWISTS_PACKED,
};
use crate::face_set::FaceSet;

/// The coordinates of phase 1, in a frame where the twist is the representative of its class.
#[derive(Clone, Copy)]
pub(super) struct Phase1Node {
    twist_class: u16,
    flip: u16,
    slice: u16,
    /// The symmetry from the cube to that frame.
    frame: u8,
}

impl Phase1Node {
    pub(super) fn new(cubies: &Cubies) -> Self {
        let twist = coordinates::twist(coordinates::corner_word(cubies));
        let flip = coordinates::flip(coordinates::edge_bits(cubies, FLIP_BIT)) as u16;
        let slice = coordinates::slice(coordinates::edge_bits(cubies, SLICE_BIT)) as u16;
        let unreduced = Self { twist_class: 0, flip, slice, frame: 0 };
        unreduced.reduce(TWISTS_PACKED[twist], PHASE1_COLUMNS - 1)
    }

    /// This node after the turn of `column`, which is in its frame.
    #[inline(always)]
    pub(super) fn child(self, column: usize) -> Self {
        self.reduce(TWIST_MOVES[usize::from(self.twist_class)][column], column)
    }

    /// The turn of `column`, as a turn of the cube.
    #[inline]
    pub(super) fn turn(self, column: usize) -> Turn {
        Turn::ALL[usize::from(TURN_PREIMAGES[self.frame()][column])]
    }

    pub(super) fn is_in_subgroup(self) -> bool {
        self.twist_class | self.flip | self.slice == 0
    }

    /// False only if the end of phase 1 is farther than `distance`. For 0 it is exact.
    #[inline(always)]
    pub(super) fn may_be_within(self, distance: usize) -> bool {
        let twist_slice = usize::from(self.twist_class) * SLICE_ROW + usize::from(self.slice);
        let bound = nibble(&TWIST_SLICE_DISTANCES, twist_slice).into();
        if bound > distance {
            return false;
        }
        let entry = FilterEntry::new(twist_slice, self.flip.into());
        let in_filter =
            || entry.all_bits(distance, bound, |bit| FILTER[entry.word()] >> bit & 1 == 1);
        match distance {
            0 => self.flip == 0,
            1..FILTER_RADIUS => in_filter(),
            FILTER_RADIUS => in_filter() && self.has_near_flips(),
            _ => true,
        }
    }

    #[inline(always)]
    fn has_near_flips(self) -> bool {
        let has = |set: &[u8; FLIPS / 8], flip: u16| {
            set[usize::from(flip) % FLIPS / 8] >> (flip % 8) & 1 == 1
        };
        let [by_front, by_right] = &NEAR_FLIPS[usize::from(self.twist_class)];
        has(by_front, self.flip)
            && has(by_right, self.flip ^ FLIP_DIFFERENCES[usize::from(self.slice)])
    }

    /// A bit for each column that turns one of the cube's `faces` and may lead within `distance`.
    #[inline]
    pub(super) fn columns_within(self, faces: FaceSet, distance: usize) -> u32 {
        let faces = FACE_SET_IMAGES[self.frame()][usize::from(faces.0) % 64];
        // Nearly all nodes are at these two distances, which so get code of their own.
        match distance {
            7 => self.columns_where(faces, |child| child.may_be_within(7)),
            6 => self.columns_where(faces, |child| child.may_be_within(6)),
            _ => self.columns_where(faces, |child| child.may_be_within(distance)),
        }
    }

    #[inline(never)]
    fn columns_where(self, faces: u8, test: impl Fn(Self) -> bool) -> u32 {
        let mut columns = 0;
        for face in 0..6 {
            if faces >> face & 1 == 0 {
                continue;
            }
            for amount in 0..3 {
                if test(self.child(3 * face + amount)) {
                    columns |= 1 << (3 * face + amount);
                }
            }
        }
        columns
    }

    #[inline(always)]
    fn frame(self) -> usize {
        usize::from(self.frame) % SYMMETRIES
    }

    /// Turns the flip and the slice by `column`, and maps them into the frame of the packed
    /// `twist`.
    #[inline(always)]
    fn reduce(self, twist: u16, column: usize) -> Self {
        let SymCoordinate { class, symmetry } = SymCoordinate::unpack(twist.into());
        let turned_slice = SLICE_MOVES[usize::from(self.slice)][column];
        let [slice, flip_offset] = SLICE_IMAGES[usize::from(turned_slice)][symmetry];
        let flip = usize::from(self.flip);
        let (low, high) = (&FLIP_MOVES[flip % 64], &FLIP_MOVES[64 + flip / 64 % 32]);
        Self {
            twist_class: class as u16,
            flip: low[column][symmetry] ^ high[column][symmetry] ^ flip_offset,
            slice,
            frame: PRODUCTS[self.frame()][symmetry],
        }
    }
}
