//! The table of optimal search, after Tomas Rokicki's nxopt.
//!
//! A row is a class of the twist and the *separation*: which places hold the bottom corners. A row
//! has a block for each slice, and a block has an entry for each order of the slice edges and each
//! flip that the [`OptimalLayout`] tells apart. An entry is two bits over the table's base distance
//! `b`: 1 and 2 mean `b + 1` and `b + 2`, 3 means more, and 0 means less. For 0, the bound is the
//! minimum distance in the block, which is stored apart.

use puzzle_cube_algebra::tables::coordinates::{
    self as coordinate, FLIP_BIT, SLICE_BIT, SLICES, TWISTS,
};
use puzzle_cube_algebra::tables::memory::{self, LeUint, table_struct};
use puzzle_cube_algebra::tables::move_tables::{SYMMETRIES, SymCoordinate};

use super::built_in::MOVE_TABLES;
use crate::model::Symmetry;
use crate::solvers::simd::Kernel;

pub(crate) const CORNER_CLASSES: usize = 9930;
/// The ways to choose the places of the four top corners.
pub(crate) const SEPARATIONS: usize = 70;
pub(crate) const TWIST_CLASSES: usize = 168;
/// Four-bit entries in a row of block minimums, which fills whole words.
pub(crate) const MINIMUMS_PER_ROW: usize = SLICES.next_multiple_of(8);

/// The edges whose flips an entry tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TrackedFlips {
    SliceEdges,
    OtherEdges,
    All,
}

/// How much of the edges an entry tells apart, which sets the size of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OptimalLayout {
    pub(crate) flips: TrackedFlips,
    /// Into how many kinds the 24 orders of the slice edges are sorted: 1, 2, 6, 12 or 24.
    pub(crate) orders: u8,
}

impl OptimalLayout {
    /// From the smallest to the largest.
    pub(crate) const ALL: [Self; 9] = [
        Self { flips: TrackedFlips::SliceEdges, orders: 1 },
        Self { flips: TrackedFlips::SliceEdges, orders: 6 },
        Self { flips: TrackedFlips::SliceEdges, orders: 12 },
        Self { flips: TrackedFlips::OtherEdges, orders: 1 },
        Self { flips: TrackedFlips::OtherEdges, orders: 2 },
        Self { flips: TrackedFlips::OtherEdges, orders: 6 },
        Self { flips: TrackedFlips::All, orders: 1 },
        Self { flips: TrackedFlips::OtherEdges, orders: 24 },
        Self { flips: TrackedFlips::All, orders: 6 },
    ];

    #[inline(always)]
    pub(crate) const fn flip_bits(self) -> usize {
        match self.flips {
            TrackedFlips::SliceEdges => 4,
            TrackedFlips::OtherEdges => 8,
            TrackedFlips::All => 11,
        }
    }

    /// The places whose flips count, when the slice edges are at `slice_bits`.
    #[inline(always)]
    pub(crate) const fn flip_places(self, slice_bits: u32) -> u32 {
        match self.flips {
            TrackedFlips::SliceEdges => slice_bits,
            TrackedFlips::OtherEdges => slice_bits ^ 0xfff,
            TrackedFlips::All => 0x7ff,
        }
    }

    /// The entries in a block.
    #[inline(always)]
    pub(crate) const fn block(self) -> usize {
        (self.orders as usize) << self.flip_bits()
    }

    pub(crate) const fn sizes(self) -> [u64; 3] {
        let entries = (CORNER_CLASSES * SLICES) as u64 * self.block() as u64;
        [
            entries / 4,
            (CORNER_CLASSES * MINIMUMS_PER_ROW / 2) as u64,
            size_of::<OptimalLookups>() as u64,
        ]
    }

    /// The slice of a state, and its entry within that block.
    #[inline(always)]
    pub(crate) fn slice_and_entry<K: Kernel>(
        self,
        kernel: K,
        header: &OptimalLookups,
        state: K::State,
    ) -> [usize; 2] {
        let slice_bits = kernel.edge_bits(state, SLICE_BIT);
        let flips = kernel.extract(kernel.edge_bits(state, FLIP_BIT), self.flip_places(slice_bits));
        let mut entry = flips as usize;
        if self.orders > 1 {
            let low = kernel.extract(kernel.edge_bits(state, 0), slice_bits);
            let high = kernel.extract(kernel.edge_bits(state, 1), slice_bits);
            entry +=
                usize::from(header.orders[(low | high << 4) as usize % 256]) << self.flip_bits();
        }
        [coordinate::slice(slice_bits), entry]
    }
}

table_struct! {
    /// The small parts of a table.
    pub(crate) struct OptimalLookups {
        /// The kind of order, by the low and then the high bits of the four slice edges.
        pub(crate) orders: [u8; 256],
        /// For each choice of the places of the bottom corners, the number of each of its images.
        pub(crate) separations: [[u8; SYMMETRIES]; 256],
        pub(crate) twist_classes: [LeUint<2>; TWISTS + 1],
        /// For each twist class and each separation in its frame, the packed class of both.
        pub(crate) classes: [LeUint<4>; TWIST_CLASSES * SEPARATIONS],
        pub(crate) base: LeUint<4>,
    }
}

impl OptimalLookups {
    /// The class of the corners. Two small tables stay in the cache, where one large one would not.
    #[inline(always)]
    pub(crate) fn corner_class(&self, corner_word: u64) -> SymCoordinate {
        let twist = SymCoordinate::unpack(self.twist_classes[coordinate::twist(corner_word)].get());
        let separation = self.separations[bottom_places(corner_word)][twist.symmetry];
        let both = SymCoordinate::unpack(
            self.classes[twist.class * SEPARATIONS + usize::from(separation)].get(),
        );
        SymCoordinate {
            symmetry: usize::from(MOVE_TABLES.products[twist.symmetry][both.symmetry]) % SYMMETRIES,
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
pub(crate) struct EntryAddress {
    entry: u64,
    minimum: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct OptimalTable<'a> {
    layout: OptimalLayout,
    entries: &'a [u8],
    minimums: &'a [u8],
    header: &'a OptimalLookups,
}

impl<'a> OptimalTable<'a> {
    pub(crate) fn new(layout: OptimalLayout, bytes: &'a [u8]) -> Self {
        let [entries, minimums, header] =
            memory::sections(bytes, layout.sizes().map(|size| size as usize));
        Self { layout, entries, minimums, header: bytemuck::from_bytes(header) }
    }

    /// The class of the corners of `state`.
    #[inline(always)]
    pub(crate) fn corner_class<K: Kernel>(&self, kernel: K, state: K::State) -> SymCoordinate {
        self.header.corner_class(kernel.corner_word(state))
    }

    /// Finds the entry of `state`, whose corners are of class `corners`, and starts to fetch it.
    #[inline(always)]
    pub(crate) fn locate<K: Kernel>(
        &self,
        kernel: K,
        state: K::State,
        corners: SymCoordinate,
    ) -> EntryAddress {
        let image = kernel.conjugate(state, Symmetry::from_index(corners.symmetry));
        let [slice, entry] = self.layout.slice_and_entry(kernel, self.header, image);
        let block = (corners.class * SLICES + slice) as u64;
        let entry = block * self.layout.block() as u64 + entry as u64;
        kernel.prefetch_once(self.entries, (entry / 4) as usize);
        EntryAddress { entry, minimum: (corners.class * MINIMUMS_PER_ROW + slice) as u32 }
    }

    /// A lower bound on the distance. The block's minimum is read only where it can prune at
    /// `left`.
    #[inline(always)]
    pub(crate) fn bound(&self, address: EntryAddress, left: u8) -> u8 {
        let base = self.header.base.get() as u8;
        let over = self.entries[(address.entry / 4) as usize] >> (address.entry % 4 * 2) & 3;
        if left <= base && over == 0 {
            memory::nibble(self.minimums, address.minimum as usize)
        } else {
            (base + over) * u8::from(over != 0)
        }
    }
}
