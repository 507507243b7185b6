//! The table of optimal search, after Tomas Rokicki's nxopt.
//!
//! A row is a class of the twist and of which corners belong on top. A row has a block for each
//! slice, and a block has an entry for what the [`Shape`] tells of the slice edges' order and of the
//! flips. An entry is two bits over the table's base distance `b`: 1 and 2 are `b + 1` and `b + 2`,
//! 3 is anything more, and 0 is anything less, for which the least distance in the block stands in.

use super::ATLAS;
use super::atlas::{Classed, SYMMETRIES};
use super::coordinates::{self as coordinate, FLIP_BIT, SLICE_BIT, SLICES, TWISTS};
use super::memory::{self, Le, table_struct};
use crate::algebra::Symmetry;
use crate::simd::Kernel;

pub(crate) const CORNER_CLASSES: usize = 9930;
/// The ways to choose the places of the four top corners.
pub(crate) const SPLITS: usize = 70;
pub(crate) const TWIST_CLASSES: usize = 168;
/// Four-bit entries in a row of least distances, which fills whole words.
pub(crate) const LEAST_ROW: usize = SLICES.next_multiple_of(8);

/// Whose flips an entry tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Flips {
    SliceEdges,
    OtherEdges,
    All,
}

/// How much an entry tells of the edges, which sets the size of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) flips: Flips,
    /// Into how many kinds the 24 orders of the slice edges are sorted: 1, 2, 6, 12 or 24.
    pub(crate) orders: u8,
}

impl Shape {
    /// From the smallest to the largest.
    pub(crate) const ALL: [Self; 9] = [
        Self { flips: Flips::SliceEdges, orders: 1 },
        Self { flips: Flips::SliceEdges, orders: 6 },
        Self { flips: Flips::SliceEdges, orders: 12 },
        Self { flips: Flips::OtherEdges, orders: 1 },
        Self { flips: Flips::OtherEdges, orders: 2 },
        Self { flips: Flips::OtherEdges, orders: 6 },
        Self { flips: Flips::All, orders: 1 },
        Self { flips: Flips::OtherEdges, orders: 24 },
        Self { flips: Flips::All, orders: 6 },
    ];

    #[inline(always)]
    pub(crate) const fn flip_bits(self) -> usize {
        match self.flips {
            Flips::SliceEdges => 4,
            Flips::OtherEdges => 8,
            Flips::All => 11,
        }
    }

    /// The places whose flips count, when the slice edges are at `slice_bits`.
    #[inline(always)]
    pub(crate) const fn flip_places(self, slice_bits: u32) -> u32 {
        match self.flips {
            Flips::SliceEdges => slice_bits,
            Flips::OtherEdges => slice_bits ^ 0xfff,
            Flips::All => 0x7ff,
        }
    }

    /// The entries in a block.
    #[inline(always)]
    pub(crate) const fn block(self) -> usize {
        (self.orders as usize) << self.flip_bits()
    }

    pub(crate) const fn sizes(self) -> [u64; 3] {
        let entries = (CORNER_CLASSES * SLICES) as u64 * self.block() as u64;
        [entries / 4, (CORNER_CLASSES * LEAST_ROW / 2) as u64, size_of::<Head>() as u64]
    }

    /// The slice of a state, and its entry within that block.
    #[inline(always)]
    pub(crate) fn place<K: Kernel>(self, kernel: K, head: &Head, state: K::State) -> [usize; 2] {
        let slice_bits = kernel.edge_bits(state, SLICE_BIT);
        let flips = kernel.extract(kernel.edge_bits(state, FLIP_BIT), self.flip_places(slice_bits));
        let mut entry = flips as usize;
        if self.orders > 1 {
            let low = kernel.extract(kernel.edge_bits(state, 0), slice_bits);
            let high = kernel.extract(kernel.edge_bits(state, 1), slice_bits);
            entry += usize::from(head.orders[(low | high << 4) as usize % 256]) << self.flip_bits();
        }
        [coordinate::slice(slice_bits), entry]
    }
}

table_struct! {
    /// The small parts of a table.
    pub(crate) struct Head {
        /// The kind of order, by the low and then the high bits of the four slice edges.
        pub(crate) orders: [u8; 256],
        /// For each choice of the places of the bottom corners, the number of each of its images.
        pub(crate) splits: [[u8; SYMMETRIES]; 256],
        pub(crate) twist_classes: [Le<2>; TWISTS + 1],
        /// For each twist class and each split in its frame, the packed class of both.
        pub(crate) classes: [Le<4>; TWIST_CLASSES * SPLITS],
        pub(crate) base: Le<4>,
    }
}

impl Head {
    /// The class of the corners. Two small tables stay in the cache, where one large one would not.
    #[inline(always)]
    pub(crate) fn corner_class(&self, corner_word: u64) -> Classed {
        let twist = Classed::unpack(self.twist_classes[coordinate::twist(corner_word)].get());
        let split = self.splits[bottom_places(corner_word)][twist.symmetry];
        let both = Classed::unpack(self.classes[twist.class * SPLITS + usize::from(split)].get());
        Classed {
            symmetry: usize::from(ATLAS.products[twist.symmetry][both.symmetry]) % SYMMETRIES,
            ..both
        }
    }
}

/// The places of the bottom corners, as bits.
#[inline(always)]
pub(crate) fn bottom_places(corner_word: u64) -> usize {
    coordinate::byte_bits(corner_word, 2) as usize % 256
}

/// Where the entry of a state is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    entry: u64,
    least: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct OptimalTable<'a> {
    shape: Shape,
    entries: &'a [u8],
    least: &'a [u8],
    head: &'a Head,
}

impl<'a> OptimalTable<'a> {
    pub(crate) fn new(shape: Shape, bytes: &'a [u8]) -> Self {
        let [entries, least, head] =
            memory::sections(bytes, shape.sizes().map(|size| size as usize));
        Self { shape, entries, least, head: bytemuck::from_bytes(head) }
    }

    /// The class of the corners of `state`.
    #[inline(always)]
    pub(crate) fn corner_class<K: Kernel>(&self, kernel: K, state: K::State) -> Classed {
        self.head.corner_class(kernel.corner_word(state))
    }

    /// Finds the entry of `state`, whose corners are of class `corners`, and starts to fetch it.
    #[inline(always)]
    pub(crate) fn locate<K: Kernel>(&self, kernel: K, state: K::State, corners: Classed) -> Spot {
        let image = kernel.carried(state, Symmetry::from_index(corners.symmetry));
        let [slice, entry] = self.shape.place(kernel, self.head, image);
        let block = (corners.class * SLICES + slice) as u64;
        let entry = block * self.shape.block() as u64 + entry as u64;
        kernel.prefetch_once(self.entries, (entry / 4) as usize);
        Spot { entry, least: (corners.class * LEAST_ROW + slice) as u32 }
    }

    /// A lower bound on the distance, which is only as sharp as it needs to be beside `left`.
    #[inline(always)]
    pub(crate) fn bound(&self, spot: Spot, left: u8) -> u8 {
        let base = self.head.base.get() as u8;
        let over = self.entries[(spot.entry / 4) as usize] >> (spot.entry % 4 * 2) & 3;
        if left <= base && over == 0 {
            memory::nibble(self.least, spot.least as usize)
        } else {
            (base + over) * u8::from(over != 0)
        }
    }
}
