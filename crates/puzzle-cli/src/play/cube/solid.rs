//! The cube in space, and what a camera sees of it.
//!
//! Lengths are in stickers, from the middle of the cube: x to the right, y up and z to the front.

use std::f32::consts::FRAC_PI_2;

use puzzle_core::cube::{Amount, Face, Size, Turn};

use super::camera::Camera;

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

/// A turn that has been made, and is shown with the share `left` of its way still to go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spin {
    pub(super) turn: Turn,
    pub(super) left: f32,
}

impl Spin {
    /// Where `vector` is if it belongs to the layer that turns.
    fn carry(self, vector: Vector) -> Vector {
        let quarters = match self.turn.amount {
            Amount::Clockwise => 1.0,
            Amount::Half => 2.0,
            Amount::Counterclockwise => -1.0,
        };
        let eased = self.left * self.left * (3.0 - 2.0 * self.left);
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

pub(super) fn tiles(size: Size, spin: Option<Spin>) -> Vec<Tile> {
    let width = size.width();
    let reach = (width - 1) as f32 / 2.0;
    let mut tiles = Vec::new();
    for piece in 0..width.pow(3) {
        let place = [piece, piece / width, piece / width / width];
        let place = place.map(|step| (step % width) as f32 - reach);
        let is_on = |face: Face| dot(place, FRAMES[face as usize][0]) > reach - 0.25;
        let spin = spin.filter(|spin| is_on(spin.turn.face));
        let carry = |vector| spin.map_or(vector, |spin| spin.carry(vector));
        for (face, frame) in Face::ALL.into_iter().zip(FRAMES) {
            let [column, row] = [1, 2].map(|way| (dot(place, frame[way]) + reach) as usize);
            tiles.push(Tile {
                sticker: is_on(face).then(|| (face as usize * width + row) * width + column),
                centre: carry([0, 1, 2].map(|part| place[part] + frame[0][part] / 2.0)),
                frame: frame.map(carry),
            });
        }
    }
    tiles
}

/// What one pixel shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seen {
    Plastic,
    Sticker { index: usize, shade: f32 },
}

/// Calls `plot` for each pixel that the cube covers.
pub(super) fn trace(tiles: &[Tile], camera: Camera, mut plot: impl FnMut(i32, i32, Seen)) {
    // Far enough for a corner in the middle of a turn.
    let radius = camera.lens.extent(Size::Three)[1];
    let [left, top] = camera.middle.map(|middle| middle as i32 - radius);
    let side = 2 * radius + 1;
    let mut nearest = vec![None::<(f32, Seen)>; (side * side) as usize];
    for tile in tiles {
        cover(tile, camera, |x, y, depth, seen| {
            if let Some(pixel) = nearest.get_mut(((y - top) * side + x - left) as usize)
                && pixel.is_none_or(|(other, _)| depth > other)
            {
                *pixel = Some((depth, seen));
            }
        });
    }
    for (pixel, at) in nearest.into_iter().zip(0..) {
        if let Some((_, seen)) = pixel {
            plot(left + at % side, top + at / side, seen);
        }
    }
}

/// Each pixel of one tile, with its nearness. Half a pixel to either side of an edge is plastic.
fn cover(tile: &Tile, camera: Camera, mut plot: impl FnMut(i32, i32, f32, Seen)) {
    let Some(middle) = camera.locate(tile) else { return };
    let ways = [tile.frame[1], tile.frame[2]];
    let [along, down] = ways.map(|way| camera.project(way));
    let margins = ways.map(|way| 0.5 / camera.pitch_along(way));
    let area = along[0] * down[1] - along[1] * down[0];
    let span = |way: usize| {
        let reach = along[way].abs().midpoint(down[way].abs()) + 2.0;
        (middle[way] - reach) as i32..=(middle[way] + reach) as i32
    };
    let (depth, shade) = (camera.project(tile.centre)[2], camera.shade(tile));
    for y in span(1) {
        for x in span(0) {
            let (dx, dy) = (x as f32 - middle[0], y as f32 - middle[1]);
            let at = [(dx * down[1] - dy * down[0]) / area, (dy * along[0] - dx * along[1]) / area];
            let inset = [0, 1].map(|way| (0.5 - at[way].abs()) / margins[way]);
            let seen = match (inset[0].min(inset[1]), tile.sticker) {
                (..-1.0, _) => continue,
                (1.0.., Some(index)) => Seen::Sticker { index, shade },
                _ => Seen::Plastic,
            };
            plot(x, y, depth + at[0] * along[2] + at[1] * down[2], seen);
        }
    }
}

pub(super) fn dot(one: Vector, other: Vector) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::play::cube::camera::Lens;

    fn seen(camera: Camera, spin: Option<Spin>) -> BTreeMap<(i32, i32), usize> {
        let mut pixels = BTreeMap::new();
        trace(&tiles(Size::Three, spin), camera, |x, y, seen| {
            if let Seen::Sticker { index, .. } = seen {
                pixels.insert((x, y), index);
            }
        });
        pixels
    }

    /// The engine's turns are the witness: one wrongly placed sticker would jump as a turn began.
    #[test]
    fn each_turn_starts_from_the_picture_before_it() {
        let lenses = [Lens::Corner(4), Lens::Corner(7), Lens::Oblique(5)];
        for (lens, is_above) in lenses.into_iter().flat_map(|lens| [(lens, true), (lens, false)]) {
            let camera = Camera::new(lens, is_above, Size::Three, [0, 0]);
            let before = seen(camera, None);
            assert!(before.len() > 27 * 8);
            for turn in Turn::ALL {
                let came_from = turn.sticker_permutation();
                let mut start = seen(camera, Some(Spin { turn, left: 1.0 }));
                for index in start.values_mut() {
                    *index = came_from[*index].into();
                }
                assert_eq!(start, before, "{turn}");
            }
        }
    }
}
