//! Strategies and helpers that the tests share.

use std::collections::HashSet;
use std::hash::Hash;

use proptest::prelude::*;
use proptest::sample::select;
use puzzle_base::Rng;
use puzzle_cubes::pocket::PocketCube;
use puzzle_cubes::{Cube, Layers, Move, Moves, Stickers, Turn};

pub const ALL_LAYERS: &[Layers] = &[Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole];

pub fn cubes() -> impl Strategy<Value = Cube> {
    any::<u64>().prop_map(|seed| Cube::random(&mut Rng::from_seed(seed)))
}

pub fn moves(layers: &'static [Layers]) -> impl Strategy<Value = Moves> {
    let step = (select(layers), select(Turn::ALL.to_vec()));
    let step = step.prop_map(|(layers, turn)| Move::new(layers, turn));
    proptest::collection::vec(step, 0..20).prop_map(Moves::from_iter)
}

/// The stickers of a cube of either size, random or nearly solved, in colour letters.
pub fn legal_stickers() -> impl Strategy<Value = Stickers> {
    let near = moves(ALL_LAYERS).prop_map(|moves| Cube::SOLVED.apply(moves.iter().take(2)));
    let key = Just(['w', 'r', 'g', 'y', 'o', 'b']).prop_shuffle();
    (prop_oneof![cubes(), near], any::<bool>(), key).prop_map(|(cube, small, key)| {
        if small { PocketCube::from(cube).stickers() } else { cube.stickers() }.with_key(key)
    })
}

/// The stickers with some of them changed.
pub fn with_changes(stickers: &Stickers, changes: &[(usize, char)]) -> Stickers {
    let mut stickers = stickers.clone();
    for &(index, symbol) in changes {
        stickers.set(index, symbol).unwrap();
    }
    stickers
}

/// How many states lie at each distance from `start`, up to `depth`.
pub fn counts_by_distance<T: Copy + Eq + Hash>(
    start: T,
    turn: impl Fn(T, Turn) -> T,
    depth: usize,
) -> Vec<usize> {
    let (mut seen, mut frontier, mut counts) = (HashSet::from([start]), vec![start], vec![1]);
    for _ in 0..depth {
        let next = frontier.iter().flat_map(|&state| Turn::ALL.map(|each| turn(state, each)));
        frontier = next.filter(|&state| seen.insert(state)).collect();
        counts.push(frontier.len());
    }
    counts
}
