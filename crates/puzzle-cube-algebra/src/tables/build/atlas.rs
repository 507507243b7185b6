//! Fills the atlas the slow and obvious way: by turning real states.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::Classes;
use crate::group::{Amount, Cubies, Face, Symmetry, Turn};
use crate::tables::atlas::{Atlas, PHASE2_COLUMNS, PHASE2_TURNS, RankClasses, SYMMETRIES};
use crate::tables::coordinates::{self as coordinate, FLIP_BIT, RANKS, SLICE_BIT, SLICES};
use crate::tables::memory::Le;

pub fn fill(atlas: &mut Atlas) {
    for first in Symmetry::upright() {
        atlas.products[first.index()] = by_symmetry(|next| first.then(next).index() as u8);
        atlas.quotients[first.inverse().index()] = atlas.products[first.index()];
    }
    fill_phase1(atlas);
    fill_phase2(atlas);
}

fn fill_phase1(atlas: &mut Atlas) {
    let twist = |cubies: Cubies| Le::of(coordinate::twist(coordinate::corner_word(&cubies)));
    let flip = |cubies: Cubies| Le::of(coordinate::flip(coordinate::edge_bits(&cubies, FLIP_BIT)));
    let slice = |cubies| Le::of(coordinate::slice(coordinate::edge_bits(&cubies, SLICE_BIT)));
    for value in 0..atlas.twist_moves.len() {
        let state = coordinate::with_twist(value);
        atlas.twist_moves[value] = turned(&state, &Turn::ALL).map(twist);
        atlas.twist_images[value] = images(&state).map(twist);
    }
    for value in 0..atlas.flip_moves.len() {
        let state = coordinate::flipped(Cubies::SOLVED, coordinate::flip_bits(value));
        atlas.flip_moves[value] = turned(&state, &Turn::ALL).map(flip);
        atlas.flip_images[value] = images(&state).map(flip);
    }
    for value in 0..SLICES {
        let state = coordinate::with_slice(value, 0);
        atlas.slice_moves[value] = turned(&state, &Turn::ALL).map(slice);
        atlas.slice_images[value] = images(&state).map(slice);
        atlas.flip_offsets[value] = images(&state).map(flip);
    }
    let classes =
        Classes::new(SLICES, |value, by| Some(atlas.slice_images[value][by.index()].get()));
    classes.store(&mut atlas.slice_classes);
    atlas.first_slices = array::from_fn(|class| Le::of(classes.firsts[class]));
}

fn fill_phase2(atlas: &mut Atlas) {
    let turns = PHASE2_TURNS.map(|index| Turn::ALL[index]);
    for (column, images) in atlas.column_images.iter_mut().enumerate() {
        *images = by_symmetry(|by| {
            let image = turns.get(column).map(|&turn| by.turn(turn));
            turns.iter().position(|&turn| Some(turn) == image).unwrap_or(column) as u8
        });
    }

    let slice_rank = |cubies: Cubies| coordinate::rank(&cubies.edges[8..12]) as u8;
    for value in 0..atlas.slice_rank_moves.len() {
        let state = coordinate::with_slice(0, value);
        atlas.slice_rank_moves[value] = turned(&state, &turns).map(slice_rank);
        atlas.slice_rank_images[value] = images(&state).map(slice_rank);
        atlas.slice_rank_inverses[value] = slice_rank(state.inverse());
    }

    Eight::Edges.fill(&mut atlas.edges, &turns);
    let firsts = Eight::Corners.fill(&mut atlas.corners, &turns);
    let cosets = corner_cosets();
    for (class, first) in firsts.into_iter().enumerate() {
        let ranks = images(&Eight::Corners.state(first)).map(|image| Eight::Corners.rank(&image));
        atlas.corner_ranks[class] = ranks.map(Le::of);
        atlas.corner_cosets[class] = ranks.map(|rank| Le::of(cosets[rank]));
    }
}

/// The two sets of eight pieces that phase 2 puts in order.
#[derive(Clone, Copy)]
enum Eight {
    Corners,
    Edges,
}

impl Eight {
    fn rank(self, cubies: &Cubies) -> usize {
        coordinate::rank(match self {
            Self::Corners => &cubies.corners[..8],
            Self::Edges => &cubies.edges[..8],
        })
    }

    /// A state in which this set has this rank.
    fn state(self, rank: usize) -> Cubies {
        let mut cubies = Cubies::SOLVED;
        let pieces = match self {
            Self::Corners => &mut cubies.corners[..8],
            Self::Edges => &mut cubies.edges[..8],
        };
        coordinate::unrank(pieces, rank);
        cubies
    }

    /// Fills `table`, and gives the first rank of each class.
    fn fill(self, table: &mut RankClasses, turns: &[Turn]) -> Vec<usize> {
        let classes =
            Classes::new(RANKS, |rank, by| Some(self.rank(&by.cubies(&self.state(rank)))));
        let class_of = |cubies: Cubies| Le::new(classes.of[self.rank(&cubies)].into());
        classes.store(&mut table.of_rank);
        for (class, &first) in classes.firsts.iter().enumerate() {
            let state = self.state(first);
            table.moves[class] = turned::<PHASE2_COLUMNS>(&state, turns).map(class_of);
            table.inverses[class] = class_of(state.inverse());
        }
        classes.firsts
    }
}

/// For each corner rank, a number that it shares with the ranks that half turns before it give.
fn corner_cosets() -> Vec<usize> {
    let mut cosets = vec![usize::MAX; RANKS];
    let mut count = 0;
    for first in 0..RANKS {
        if cosets[first] != usize::MAX {
            continue;
        }
        let mut open = vec![Eight::Corners.state(first)];
        while let Some(state) = open.pop() {
            if core::mem::replace(&mut cosets[Eight::Corners.rank(&state)], count) != count {
                open.extend(
                    Face::ALL.map(|face| Cubies::of(Turn::new(face, Amount::Half)).then(&state)),
                );
            }
        }
        count += 1;
    }
    cosets
}

/// `state` after each of `turns`, and unchanged in the columns past them.
fn turned<const N: usize>(state: &Cubies, turns: &[Turn]) -> [Cubies; N] {
    array::from_fn(|column| turns.get(column).map_or(*state, |&turn| state.then(Cubies::of(turn))))
}

fn images(state: &Cubies) -> [Cubies; SYMMETRIES] {
    by_symmetry(|symmetry| symmetry.cubies(state))
}

fn by_symmetry<T>(make: impl Fn(Symmetry) -> T) -> [T; SYMMETRIES] {
    array::from_fn(|index| make(Symmetry::from_index(index)))
}
