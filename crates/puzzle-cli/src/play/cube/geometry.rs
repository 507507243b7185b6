//! The cube as square tiles in space.
//!
//! Lengths are in stickers, from the middle of the cube: x to the right, y up and z to the front.

use std::f32::consts::FRAC_PI_2;

use puzzle_core::cube::{Amount, Face, Size, Turn};

pub(super) type Vector = [f32; 3];

/// For the faces U R F D L B: straight out, along a row, and down a column.
const FRAMES: [[Vector; 3]; 6] = [
    [[0., 1., 0.], [1., 0., 0.], [0., 0., 1.]],
    [[1., 0., 0.], [0., 0., -1.], [0., -1., 0.]],
    [[0., 0., 1.], [1., 0., 0.], [0., -1., 0.]],
    [[0., -1., 0.], [1., 0., 0.], [0., 0., -1.]],
    [[-1., 0., 0.], [0., 0., 1.], [0., -1., 0.]],
    [[0., 0., -1.], [-1., 0., 0.], [0., -1., 0.]],
];

/// A turn that has been made, and the fraction of its animation that remains.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurnAnimation {
    pub(super) turn: Turn,
    pub(super) remaining: f32,
}

impl TurnAnimation {
    /// Where `vector` is if it belongs to the layer that turns.
    fn rotate(self, vector: Vector) -> Vector {
        let quarters = match self.turn.amount {
            Amount::Clockwise => 1.0,
            Amount::Half => 2.0,
            Amount::Counterclockwise => -1.0,
        };
        let eased = self.remaining * self.remaining * (3.0 - 2.0 * self.remaining);
        let (sin, cos) = (quarters * FRAC_PI_2 * eased).sin_cos();
        let axis = FRAMES[self.turn.face as usize][0];
        let along = dot(axis, vector) * (1.0 - cos);
        [0, 1, 2].map(|part| {
            let (next, last) = ((part + 1) % 3, (part + 2) % 3);
            let across = axis[next] * vector[last] - axis[last] * vector[next];
            vector[part] * cos + across * sin + axis[part] * along
        })
    }
}

/// One side of one of the small cubes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    /// Its place in the sticker string, unless it is inside the cube.
    pub(super) sticker: Option<usize>,
    pub(super) centre: Vector,
    pub(super) frame: [Vector; 3],
}

pub(super) fn tiles(size: Size, animation: Option<TurnAnimation>) -> Vec<Tile> {
    let width = size.width();
    let reach = (width - 1) as f32 / 2.0;
    let mut tiles = Vec::new();
    for piece in 0..width.pow(3) {
        let place = [piece, piece / width, piece / width / width];
        let place = place.map(|step| (step % width) as f32 - reach);
        let is_on = |face: Face| dot(place, FRAMES[face as usize][0]) > reach - 0.25;
        let animation = animation.filter(|animation| is_on(animation.turn.face));
        let rotate = |vector| animation.map_or(vector, |animation| animation.rotate(vector));
        for (face, frame) in Face::ALL.into_iter().zip(FRAMES) {
            let [column, row] = [1, 2].map(|axis| (dot(place, frame[axis]) + reach) as usize);
            tiles.push(Tile {
                sticker: is_on(face).then(|| (face as usize * width + row) * width + column),
                centre: rotate([0, 1, 2].map(|part| place[part] + frame[0][part] / 2.0)),
                frame: frame.map(rotate),
            });
        }
    }
    tiles
}

pub(super) fn dot(one: Vector, other: Vector) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}
