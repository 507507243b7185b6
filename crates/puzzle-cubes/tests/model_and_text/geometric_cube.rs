//! A cube as stickers in space, which shares no table with the engine.

use puzzle_cubes::{Face, Layers, Move};

type Vector = [i32; 3];

/// For each face: the way out of it, along its rows, and down its columns.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// The symbols of a real cube of either size after `moves`.
pub fn turned(symbols: &[char], moves: &[Move]) -> Vec<char> {
    let width = if symbols.len() == 54 { 3 } else { 2 };
    let points: Vec<Vector> = (0..symbols.len() as i32).map(|index| point(index, width)).collect();
    let mut symbols = symbols.to_vec();
    for step in moves {
        let axis = FRAMES[step.direction().face as usize][0];
        for _ in 0..step.direction().amount as u8 {
            let before = symbols.clone();
            for (&from, symbol) in points.iter().zip(before) {
                if is_in(step.layers(), dot(from, axis)) {
                    let to = clockwise(from, axis);
                    symbols[points.iter().position(|&point| point == to).unwrap()] = symbol;
                }
            }
        }
    }
    symbols
}

/// The symbols of a 3x3x3 as the letters of the faces whose centres have them.
pub fn named_by_centres(symbols: &[char]) -> String {
    let home = |symbol| Face::ALL.into_iter().find(|&f| symbols[f as usize * 9 + 4] == symbol);
    symbols.iter().map(|&symbol| home(symbol).unwrap().letter()).collect()
}

/// The middle of a sticker, on a cube whose stickers are 2 wide.
fn point(index: i32, width: i32) -> Vector {
    let [out, across, down] = FRAMES[(index / (width * width)) as usize];
    let [row, column] = [index / width % width, index % width].map(|at| 2 * at + 1 - width);
    [0, 1, 2].map(|axis| out[axis] * width + across[axis] * column + down[axis] * row)
}

fn is_in(layers: Layers, height: i32) -> bool {
    match layers {
        Layers::Face => height > 0,
        Layers::Wide => height >= 0,
        Layers::Slice => height == 0,
        _ => true,
    }
}

fn dot(a: Vector, b: Vector) -> i32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn clockwise(point: Vector, axis: Vector) -> Vector {
    [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
        .map(|(i, j, k)| axis[i] * dot(point, axis) + point[j] * axis[k] - point[k] * axis[j])
}
