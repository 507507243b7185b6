//! Makes the small solver's tables the slow and obvious way: by turning whole states.

#[path = "../src/small/coordinates.rs"]
mod coordinates;

use std::array;
use std::collections::{BTreeMap, VecDeque};

use coordinates::{CornerCoset, ORBIT_PAIRS, ORBITS, QUARTER_TURN_FACES};
use puzzle_cube_algebra::tables::coordinates::flipped;
use puzzle_cube_algebra::{Amount, Cubies, Face, Turn};

use crate::output::write;

pub fn write_tables() {
    write("edge_set_moves", Face::ALL.map(edge_set_moves));
    write("turn_flips", Face::ALL.map(|face| coordinates::flips(least_turn(0, face))));
    write("layer_twist_moves", Face::ALL.map(twist_moves));
    let coset = |cubies: &Cubies| CornerCoset::of(cubies).index();
    let tetrads = |cubies: &Cubies| usize::from(CornerCoset::of(cubies).tetrads);
    write("tetrad_moves", Face::ALL.map(|face| moves(2, face, tetrads)));
    let differences =
        |face| moves(2, face, coset).iter().map(|coset| coset % 6).collect::<Vec<_>>();
    write("difference_moves", Face::ALL.map(differences));
    let order =
        |orbit: usize| move |cubies: &Cubies| usize::from(coordinates::orders(cubies)[orbit]);
    let order_moves = |face| array::from_fn::<_, ORBITS, _>(|orbit| moves(3, face, order(orbit)));
    write("order_moves", Face::ALL.map(order_moves));

    let flips = |cubies: &Cubies| usize::from(coordinates::flips(cubies)) % 2048;
    write("flip_distances", distances(0, 2048, flips));
    let equator = |cubies: &Cubies| usize::from(coordinates::equator(cubies)) % 2048;
    write("equator_distances", distances(1, 2048, equator));
    let twists = |cubies: &Cubies| coordinates::twists_index(coordinates::twists(cubies));
    write("twist_distances", distances(1, 2187, twists));
    write("coset_distances", distances(2, 420, coset));
    write("standing_distances", distances(2, 256, |cubies| coordinates::standing(cubies).into()));
    let of_pair = |[one, other]: [usize; 2]| {
        distances(3, 24 * 24, |cubies| order(one)(cubies) * 24 + order(other)(cubies))
    };
    write("order_distances", ORBIT_PAIRS.map(of_pair));
}

fn allows(phase: usize, turn: Turn) -> bool {
    turn.amount == Amount::Half || QUARTER_TURN_FACES[phase] >> turn.face as u8 & 1 == 1
}

/// The least clockwise turn of `face` that `phase` allows.
fn least_turn(phase: usize, face: Face) -> &'static Cubies {
    let quarter = Turn::new(face, Amount::Clockwise);
    Cubies::of(if allows(phase, quarter) { quarter } else { Turn::new(face, Amount::Half) })
}

/// For each value of `coordinate` that the turns of `phase` reach, a state with it and its
/// distance.
fn explore(phase: usize, coordinate: &impl Fn(&Cubies) -> usize) -> BTreeMap<usize, (Cubies, u8)> {
    let mut found = BTreeMap::new();
    let mut queue = VecDeque::from([(Cubies::SOLVED, 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        found.entry(coordinate(&state)).or_insert_with(|| {
            let turns = Turn::ALL.into_iter().filter(|&turn| allows(phase, turn));
            queue.extend(turns.map(|turn| (state.then(Cubies::of(turn)), distance + 1)));
            (state, distance)
        });
    }
    found
}

/// What the least turn of `face` makes of each value of `coordinate`, which must have no gaps.
fn moves(phase: usize, face: Face, coordinate: impl Fn(&Cubies) -> usize) -> Vec<usize> {
    let states = explore(phase, &coordinate).into_values();
    states.map(|(state, _)| coordinate(&state.then(least_turn(phase, face)))).collect()
}

/// The distance of each of `count` values of `coordinate`, in four bits.
fn distances(phase: usize, count: usize, coordinate: impl Fn(&Cubies) -> usize) -> Vec<u8> {
    let mut table = vec![0; count.div_ceil(2)];
    for (value, (_, distance)) in explore(phase, &coordinate) {
        table[value / 2] |= distance << (value % 2 * 4);
    }
    table
}

fn edge_set_moves(face: Face) -> [[u16; 64]; 2] {
    let after = |set| coordinates::flips(&flipped(Cubies::SOLVED, set).then(least_turn(0, face)));
    [0, 6].map(|shift| array::from_fn(|bits| after((bits as u32) << shift) ^ after(0)))
}

fn twist_moves(face: Face) -> [[u16; 81]; 2] {
    let turn = least_turn(0, face);
    [0, 1].map(|layer| {
        array::from_fn(|twists| {
            let mut state = Cubies::SOLVED;
            for (corner, weight) in state.corners[4 * layer..].iter_mut().zip([27, 9, 3, 1]) {
                *corner |= ((twists / weight % 3) as u8) << 4;
            }
            let mut turned = state.then(turn);
            // The corners of the other layer add their twists through their own entry.
            for corner in &mut turned.corners[..8] {
                if usize::from(*corner % 16) / 4 != layer {
                    *corner %= 16;
                }
            }
            coordinates::twists(&turned)
        })
    })
}
