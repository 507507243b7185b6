//! The cube as square tiles in space.
//!
//! Lengths are in stickers, from the middle of the cube: x to the right, y up and z to the front.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use puzzle_core::cube::{Amount, Face, Layers, Move, Size};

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

/// A move that has been made, and the fraction of its animation that remains.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveAnimation {
    pub(super) step: Move,
    pub(super) remaining: f32,
}

impl MoveAnimation {
    /// What is left of it after `elapsed`, if anything.
    pub(super) fn after(self, elapsed: Duration) -> Option<Self> {
        // A rotation moves every sticker, so the eye needs longer to follow it.
        let seconds = if self.step.layers() == Layers::Whole { 0.45 } else { 0.22 };
        let remaining = self.remaining - elapsed.as_secs_f32() / seconds;
        (remaining > 0.0).then_some(Self { remaining, ..self })
    }

    fn axis(self) -> Vector {
        FRAMES[self.step.direction().face as usize][0]
    }

    /// Whether the piece at `place` is in a layer that turns.
    fn moves(self, place: Vector) -> bool {
        let height = dot(place, self.axis());
        match self.step.layers() {
            Layers::Face => height > 0.25,
            Layers::Wide => height > -0.25,
            Layers::Slice => height.abs() < 0.25,
            _ => true,
        }
    }

    /// Where `vector` is if it belongs to a layer that turns.
    fn rotate(self, vector: Vector) -> Vector {
        let quarters = match self.step.direction().amount {
            Amount::Clockwise => 1.0,
            Amount::Half => 2.0,
            Amount::Counterclockwise => -1.0,
        };
        let eased = self.remaining * self.remaining * (3.0 - 2.0 * self.remaining);
        let (sin, cos) = (quarters * FRAC_PI_2 * eased).sin_cos();
        let axis = self.axis();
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

pub(super) fn tiles(size: Size, animation: Option<MoveAnimation>) -> Vec<Tile> {
    let width = size.width();
    let reach = (width - 1) as f32 / 2.0;
    let mut tiles = Vec::new();
    for piece in 0..width.pow(3) {
        let place = [piece, piece / width, piece / width / width];
        let place = place.map(|step| (step % width) as f32 - reach);
        let is_on = |face: Face| dot(place, FRAMES[face as usize][0]) > reach - 0.25;
        let animation = animation.filter(|animation| animation.moves(place));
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
