//! The Pocket Cube as two numbers, and its exact distances near the solved state.
//!
//! The DBL corner stays at home, so only U, R and F turn.

use alloc::vec;
use alloc::vec::Vec;

use crate::model::{Cubies, Turn};

/// The turns of U, R and F, which come first in [`Turn::ALL`].
pub(super) const TURNS: usize = 9;
const ORDERS: usize = 5040;
const TWISTS: usize = 729;
/// The places of the corners that move.
const PLACES: [u8; 7] = [0, 1, 2, 3, 4, 5, 7];

/// The order of the seven corners that move, and the twists of six of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PocketCoordinates {
    order: u16,
    twists: u16,
}

impl PocketCoordinates {
    pub(super) const SOLVED: Self = Self { order: 0, twists: 0 };

    pub(super) fn of(cubies: &Cubies) -> Self {
        let corners = PLACES.map(|place| cubies.corner(place.into()));
        let order = (0..7).fold(0, |rank, at| {
            rank * (7 - at) + corners[at..].iter().filter(|&&later| later < corners[at]).count()
        });
        let twists = (0..6).fold(0, |sum, place| sum * 3 + u16::from(cubies.twist(place)));
        Self { order: order as u16, twists }
    }

    fn index(self) -> usize {
        usize::from(self.order) * TWISTS + usize::from(self.twists)
    }
}

/// What each turn does to each of the [`PocketCoordinates`].
pub(super) struct PocketMoveTables {
    orders: Vec<[u16; TURNS]>,
    twists: Vec<[u16; TURNS]>,
}

impl PocketMoveTables {
    pub(super) fn new() -> Self {
        Self {
            orders: move_table(ORDERS, |state| state.order),
            twists: move_table(TWISTS, |state| state.twists),
        }
    }

    #[inline]
    pub(super) fn after(&self, state: PocketCoordinates, turn: usize) -> PocketCoordinates {
        PocketCoordinates {
            order: self.orders[usize::from(state.order)][turn],
            twists: self.twists[usize::from(state.twists)][turn],
        }
    }
}

/// The move table of one coordinate, made from the first state found with each of its values.
fn move_table(size: usize, coordinate: fn(PocketCoordinates) -> u16) -> Vec<[u16; TURNS]> {
    let mut table = vec![[0; TURNS]; size];
    let mut seen = vec![false; size];
    let mut pending = vec![(Cubies::SOLVED, 0)];
    while let Some((cubies, value)) = pending.pop() {
        for (entry, turn) in table[value].iter_mut().zip(Turn::ALL) {
            let next = cubies.then(Cubies::of(turn));
            *entry = coordinate(PocketCoordinates::of(&next));
            if !core::mem::replace(&mut seen[usize::from(*entry)], true) {
                pending.push((next, usize::from(*entry)));
            }
        }
    }
    table
}

/// The distance of each state within a radius of the solved one.
pub(super) struct DistanceTable {
    /// `beyond` minus the distance of each state, so that a zero that was never written means
    /// "outside the radius".
    depths: Vec<u8>,
    beyond: u8,
}

impl DistanceTable {
    /// Searches breadth first with the turns that cost 1.
    pub(super) fn new(move_tables: &PocketMoveTables, costs: [u8; TURNS], radius: u8) -> Self {
        let mut depths = vec![0; ORDERS * TWISTS];
        depths[PocketCoordinates::SOLVED.index()] = radius + 1;
        let mut frontier = vec![PocketCoordinates::SOLVED];
        for depth in (1..=radius).rev() {
            for state in core::mem::take(&mut frontier) {
                for turn in (0..TURNS).filter(|&turn| costs[turn] == 1) {
                    let next = move_tables.after(state, turn);
                    if depths[next.index()] == 0 {
                        depths[next.index()] = depth;
                        frontier.push(next);
                    }
                }
            }
        }
        Self { depths, beyond: radius + 1 }
    }

    /// The distance of a state within the radius, and one more than the radius for any other.
    #[inline]
    pub(super) fn lower_bound(&self, state: PocketCoordinates) -> u8 {
        self.beyond - self.depths[state.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts_by_distance(costs: [u8; TURNS], radius: u8) -> Vec<usize> {
        let distances = DistanceTable::new(&PocketMoveTables::new(), costs, radius);
        let mut counts = vec![0; usize::from(radius) + 2];
        for depth in distances.depths {
            counts[usize::from(distances.beyond - depth)] += 1;
        }
        counts
    }

    #[test]
    fn the_counts_by_distance_are_the_known_ones() {
        let known =
            [1, 9, 54, 321, 1847, 9992, 50_136, 227_536, 870_072, 1_887_748, 623_800, 2644, 0];
        assert_eq!(counts_by_distance([1; TURNS], 11), known);
    }

    #[test]
    fn fourteen_quarter_turns_reach_the_last_states() {
        assert_eq!(counts_by_distance([1, 2, 1, 1, 2, 1, 1, 2, 1], 14)[13..], [90_280, 276, 0]);
    }
}
