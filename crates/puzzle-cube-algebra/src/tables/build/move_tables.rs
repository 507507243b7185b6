//! Fills the move tables the slow and obvious way: by turning whole states.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::symmetry_classes::SymmetryClasses;
use crate::group::{Amount, Cubies, Face, Symmetry, Turn};
use crate::tables::coordinates::{self as coordinate, FLIP_BIT, RANKS, SLICE_BIT, SLICES};
use crate::tables::memory::LeUint;
use crate::tables::move_tables::{
    MoveTables, PHASE2_COLUMNS, PHASE2_TURNS, PermutationClasses, SYMMETRIES, SliceClassMove,
};

pub fn fill(move_tables: &mut MoveTables) {
    for first in Symmetry::ud_preserving() {
        move_tables.products[first.index()] = by_symmetry(|next| first.then(next).index() as u8);
        move_tables.quotients[first.inverse().index()] = move_tables.products[first.index()];
    }
    fill_phase1(move_tables);
    fill_phase2(move_tables);
}

fn fill_phase1(move_tables: &mut MoveTables) {
    let twist = |cubies: Cubies| LeUint::of(coordinate::twist(coordinate::corner_word(&cubies)));
    let flip =
        |cubies: Cubies| LeUint::of(coordinate::flip(coordinate::edge_bits(&cubies, FLIP_BIT)));
    let slice = |cubies| LeUint::of(coordinate::slice(coordinate::edge_bits(&cubies, SLICE_BIT)));
    for value in 0..move_tables.twist_moves.len() {
        let state = coordinate::with_twist(value);
        move_tables.twist_moves[value] = turned(&state, &Turn::ALL).map(twist);
        move_tables.twist_images[value] = images(&state).map(twist);
    }
    for value in 0..move_tables.flip_moves.len() {
        let state = coordinate::flipped(Cubies::SOLVED, coordinate::flip_bits(value));
        move_tables.flip_moves[value] = turned(&state, &Turn::ALL).map(flip);
        move_tables.flip_images[value] = images(&state).map(flip);
    }
    for value in 0..SLICES {
        let state = coordinate::with_slice(value, 0);
        move_tables.slice_moves[value] = turned(&state, &Turn::ALL).map(slice);
        move_tables.slice_images[value] = images(&state).map(slice);
        move_tables.flip_offsets[value] = images(&state).map(flip);
    }
    let classes = SymmetryClasses::new(SLICES, |value, by| {
        Some(move_tables.slice_images[value][by.index()].get())
    });
    classes.store(&mut move_tables.slice_classes);
    move_tables.slice_representatives =
        array::from_fn(|class| LeUint::of(classes.representatives[class]));
    for (class, &first) in classes.representatives.iter().enumerate() {
        move_tables.slice_class_moves[class] = move_tables.slice_moves[first].map(|next| {
            let slice = move_tables.slice_classes[next.get()];
            let flip_offset = move_tables.flip_offsets[next.get()][slice.get() % SYMMETRIES];
            SliceClassMove { slice, flip_offset }
        });
    }
}

fn fill_phase2(move_tables: &mut MoveTables) {
    let turns = PHASE2_TURNS.map(|index| Turn::ALL[index]);
    for (column, images) in move_tables.column_images.iter_mut().enumerate() {
        *images = by_symmetry(|by| {
            let image = turns.get(column).map(|&turn| by.turn(turn));
            turns.iter().position(|&turn| Some(turn) == image).unwrap_or(column) as u8
        });
    }

    let slice_rank = |cubies: Cubies| coordinate::rank(&cubies.edges[8..12]) as u8;
    for value in 0..move_tables.slice_rank_moves.len() {
        let state = coordinate::with_slice(0, value);
        move_tables.slice_rank_moves[value] = turned(&state, &turns).map(slice_rank);
        move_tables.slice_rank_images[value] = images(&state).map(slice_rank);
        move_tables.slice_rank_inverses[value] = slice_rank(state.inverse());
    }

    PieceKind::Edges.fill(&mut move_tables.edges, &turns);
    let representatives = PieceKind::Corners.fill(&mut move_tables.corners, &turns);
    let cosets = corner_cosets();
    for (class, first) in representatives.into_iter().enumerate() {
        let ranks =
            images(&PieceKind::Corners.state(first)).map(|image| PieceKind::Corners.rank(&image));
        move_tables.corner_ranks[class] = ranks.map(LeUint::of);
        move_tables.corner_cosets[class] = ranks.map(|rank| LeUint::of(cosets[rank]));
    }
}

/// The two sets of eight pieces that phase 2 puts in order.
#[derive(Clone, Copy)]
enum PieceKind {
    Corners,
    Edges,
}

impl PieceKind {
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

    /// Fills `table`, and gives the representative of each class.
    fn fill(self, table: &mut PermutationClasses, turns: &[Turn]) -> Vec<usize> {
        let classes =
            SymmetryClasses::new(RANKS, |rank, by| Some(self.rank(&by.cubies(&self.state(rank)))));
        let class_of = |cubies: Cubies| LeUint::new(classes.of[self.rank(&cubies)].into());
        classes.store(&mut table.of_rank);
        for (class, &first) in classes.representatives.iter().enumerate() {
            let state = self.state(first);
            table.moves[class] = turned::<PHASE2_COLUMNS>(&state, turns).map(class_of);
            table.inverses[class] = class_of(state.inverse());
        }
        classes.representatives
    }
}

/// For each corner rank, the number of its coset under the group of half turns.
fn corner_cosets() -> Vec<usize> {
    let mut cosets = vec![usize::MAX; RANKS];
    let mut count = 0;
    for first in 0..RANKS {
        if cosets[first] != usize::MAX {
            continue;
        }
        let mut open = vec![PieceKind::Corners.state(first)];
        while let Some(state) = open.pop() {
            if core::mem::replace(&mut cosets[PieceKind::Corners.rank(&state)], count) != count {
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
