//! How the entries of one block of the optimal table pair with those of a neighbouring block.

use alloc::vec::Vec;
use core::array;

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::coordinates::{self as coordinate, SLICE_RANKS, SLICES};
use puzzle_cube_algebra::tables::move_tables::SYMMETRIES;

use crate::model::{Cubies, Symmetry, Turn};
use crate::solvers::simd::{Kernel, Portable};
use crate::solvers::tables::optimal::{OptimalLayout, OptimalLookups, TrackedFlips};

/// For the block that a turn and a symmetry lead to: where each of its entries came from.
///
/// Order and flips are independent, and the map of the flips is affine, so a few values determine
/// it.
pub(super) struct EdgeMap {
    source: u16,
    /// The origin of each kind of order, with no flips.
    orders: [u16; SLICE_RANKS],
    /// What each flip bit changes in the origin.
    flips: [u16; 11],
}

impl EdgeMap {
    /// The slice of the neighbouring block.
    pub(super) fn source(&self) -> usize {
        self.source.into()
    }
}

pub(super) struct EdgeMaps {
    layout: OptimalLayout,
    maps: Vec<EdgeMap>,
}

impl EdgeMaps {
    /// Also fills `header.orders`.
    pub(super) fn new(layout: OptimalLayout, header: &mut OptimalLookups) -> Self {
        let ranks = order_kinds(layout, header);
        let mut maps = Vec::with_capacity(Turn::ALL.len() * SYMMETRIES * SLICES);
        for turn in Turn::ALL {
            for symmetry in Symmetry::ud_preserving() {
                let place = |state| layout.slice_and_entry(Portable, header, state);
                let back = symmetry.inverse();
                let origin =
                    |state| place(back.cubies(&state).then(Cubies::of(turn.inverse())))[1] as u16;
                maps.extend((0..SLICES).map(|slice| {
                    let turned = coordinate::with_slice(slice, 0).then(Cubies::of(turn));
                    let [source, _] = place(symmetry.cubies(&turned));
                    let plain = coordinate::with_slice(source, 0);
                    let mut flips = single_flips(layout, source);
                    let flip = |bits| origin(coordinate::flipped(plain, bits)) ^ origin(plain);
                    let order = |&rank| origin(coordinate::with_slice(source, rank));
                    EdgeMap {
                        source: source as u16,
                        orders: array::from_fn(|kind| ranks.get(kind).map_or(0, order)),
                        flips: array::from_fn(|_| flips.next().map_or(0, flip)),
                    }
                }));
            }
        }
        Self { layout, maps }
    }

    pub(super) fn get(&self, turn: usize, symmetry: usize, slice: usize) -> &EdgeMap {
        &self.maps[(turn * SYMMETRIES + symmetry) * SLICES + slice]
    }

    /// Writes the origin of every entry of the neighbouring block.
    pub(super) fn write_origins(&self, map: &EdgeMap, origins: &mut [u16]) {
        let bits = self.layout.flip_bits();
        // In groups of sixteen, which the compiler keeps in vector registers.
        let sixteen: [u16; 16] = array::from_fn(|flips| {
            (0..4).fold(0, |origin, bit| origin ^ (map.flips[bit] * (flips >> bit & 1) as u16))
        });
        let (groups, _) = origins.as_chunks_mut();
        for (groups, order) in groups.chunks_mut(1 << (bits - 4)).zip(map.orders) {
            groups[0] = sixteen.map(|origin| origin ^ order);
            for (bit, change) in map.flips[4..bits].iter().enumerate() {
                let (known, new) = groups.split_at_mut(1 << bit);
                for (new, known) in new.iter_mut().zip(known) {
                    *new = known.map(|origin| origin ^ change);
                }
            }
        }
    }
}

/// For each flip bit of an entry in the block of `slice`, the edges that it flips.
fn single_flips(layout: OptimalLayout, slice: usize) -> impl Iterator<Item = u32> {
    let places = layout.flip_places(coordinate::slice_places(slice));
    set_bits(places.into()).map(move |place| match layout.flips {
        TrackedFlips::All => coordinate::flip_bits(1 << place),
        TrackedFlips::SliceEdges | TrackedFlips::OtherEdges => 1 << place,
    })
}

/// Sorts the orders of the slice edges into the layout's kinds, and gives one rank of each kind.
///
/// Turns and symmetries must keep orders of one kind together, so the kinds are the cosets of a
/// subgroup that the symmetries keep: all orders, the even ones, the double swaps, the swap of both
/// diagonals, or none but the identity.
fn order_kinds(layout: OptimalLayout, header: &mut OptimalLookups) -> Vec<usize> {
    let mut kinds = Vec::new();
    let mut ranks = Vec::new();
    for rank in 0..SLICE_RANKS {
        let state = coordinate::with_slice(0, rank);
        let pieces: [u8; 4] = array::from_fn(|place| state.edge(8 + place) % 4);
        let inversions = (0..4)
            .flat_map(|later| (0..later).filter(move |&earlier| pieces[earlier] > pieces[later]));
        let mark = match layout.orders {
            1 => [0; 4],
            2 => [inversions.count() as u8 % 2; 4],
            6 => pieces.map(|piece| piece ^ pieces[0]),
            12 => pieces.map(|piece| piece ^ (pieces[0] & 2)),
            _ => pieces,
        };
        let kind = kinds.iter().position(|&known| known == mark).unwrap_or_else(|| {
            kinds.push(mark);
            ranks.push(rank);
            kinds.len() - 1
        });
        let bits = |bit| Portable.edge_bits(state, bit) as usize >> 8;
        header.orders[bits(0) | bits(1) << 4] = kind as u8;
    }
    ranks
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use puzzle_base::Rng;

    use super::*;
    use crate::model::Cube;

    /// This also covers the layouts that are too large to build in a test.
    #[test]
    fn the_edge_maps_of_every_layout_agree_with_real_turns() {
        let mut rng = Rng::from_seed(1);
        for layout in OptimalLayout::ALL {
            let mut header = OptimalLookups::zeroed();
            let maps = EdgeMaps::new(layout, &mut header);
            let mut origins = alloc::vec![0; layout.block()];
            for _ in 0..2000 {
                let state = Cube::random(&mut rng).0;
                let (turn, symmetry) = (rng.below(18), rng.below(SYMMETRIES));
                let next =
                    Symmetry::from_index(symmetry).cubies(&state.then(Cubies::of(Turn::ALL[turn])));
                let [[slice, entry], [next_slice, next_entry]] =
                    [state, next].map(|state| layout.slice_and_entry(Portable, &header, state));
                let map = maps.get(turn, symmetry, slice);
                maps.write_origins(map, &mut origins);
                assert_eq!(
                    (map.source(), usize::from(origins[next_entry])),
                    (next_slice, entry),
                    "{layout:?}"
                );
            }
        }
    }
}
