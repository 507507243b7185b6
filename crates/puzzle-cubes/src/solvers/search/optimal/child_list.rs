//! Lists of the turns to try on a batch of nodes, written without branches.

use crate::model::{Face, Turn};

/// The nodes of a batch.
pub(super) const BATCH: usize = 64;

/// A turn of a node of the batch: a byte for the node, a byte for the turn, and then the number of
/// the read that gave the entry of the quarter turns of its face.
#[derive(Clone, Copy, Default)]
pub(super) struct Child(u32);

impl Child {
    #[inline(always)]
    pub(super) fn parent(self) -> usize {
        self.0 as usize % BATCH
    }

    #[inline(always)]
    pub(super) fn turn(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    #[inline(always)]
    pub(super) fn read(self) -> usize {
        (self.0 >> 16) as usize
    }

    #[inline(always)]
    pub(super) fn is_half_turn(self) -> bool {
        0b010_010_010_010_010_010 >> self.turn() & 1 == 1
    }
}

/// Children in memory that has [`ChildList::SPARE`] places more than they need.
pub(super) struct ChildList<'a> {
    children: &'a mut [Child],
    count: usize,
}

impl<'a> ChildList<'a> {
    /// Each push writes a whole vector of children, and counts only those that are meant.
    pub(super) const SPARE: usize = 2;

    #[inline(always)]
    pub(super) fn new(children: &'a mut [Child]) -> Self {
        Self { children, count: 0 }
    }

    /// Adds the clockwise turn of each of `faces`, which is a set of bits.
    #[inline(always)]
    pub(super) fn push_clockwise(&mut self, parent: usize, faces: u8) {
        self.push(parent as u32, &CLOCKWISE_TURNS[usize::from(faces) % CLOCKWISE_TURNS.len()]);
    }

    /// Adds the quarter turns and the half turn of the face of `clockwise`, as far as wanted.
    #[inline(always)]
    pub(super) fn push_amounts(
        &mut self,
        clockwise: Child,
        read: usize,
        quarter: bool,
        half: bool,
    ) {
        let amounts = &AMOUNTS[usize::from(quarter) + 2 * usize::from(half)];
        self.push(clockwise.0 | (read as u32) << 16, amounts);
    }

    #[inline(always)]
    fn push<const N: usize>(&mut self, first: u32, turns: &TurnOffsets<N>) {
        let places = &mut self.children[self.count..self.count + N];
        for (child, offset) in places.iter_mut().zip(turns.offsets) {
            *child = Child(first + offset);
        }
        self.count += turns.count;
    }

    #[inline(always)]
    pub(super) fn finish(self) -> &'a mut [Child] {
        &mut self.children[..self.count]
    }
}

/// Numbers to add to a [`Child`], each of which gives it another turn.
#[derive(Clone, Copy)]
struct TurnOffsets<const N: usize> {
    offsets: [u32; N],
    count: usize,
}

impl<const N: usize> TurnOffsets<N> {
    /// One for each bit of `set`. The turns of two bits in a row are `step` apart.
    const fn new(mut set: u32, step: usize) -> Self {
        let mut list = Self { offsets: [0; N], count: 0 };
        while set != 0 {
            list.offsets[list.count] = (set.trailing_zeros() * step as u32) << 8;
            list.count += 1;
            set &= set - 1;
        }
        list
    }
}

static CLOCKWISE_TURNS: [TurnOffsets<8>; 1 << Face::ALL.len()] = {
    let mut all = [TurnOffsets::new(0, 0); _];
    let mut faces = 0;
    while faces < all.len() {
        all[faces] = TurnOffsets::new(faces as u32, Turn::ALL.len() / Face::ALL.len());
        faces += 1;
    }
    all
};

/// No turn of a face, its quarter turns, its half turn, and all three.
static AMOUNTS: [TurnOffsets<4>; 4] = [
    TurnOffsets::new(0b000, 1),
    TurnOffsets::new(0b101, 1),
    TurnOffsets::new(0b010, 1),
    TurnOffsets::new(0b111, 1),
];
