//! Turns the tiles that a camera sees into pixels.

use puzzle_core::cube::Size;

use super::camera::Camera;
use super::geometry::Tile;

/// What one pixel shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pixel {
    Plastic,
    Sticker { index: usize, shade: f32 },
}

/// Calls `plot` for each pixel that the cube covers.
pub(super) fn rasterize(tiles: &[Tile], camera: Camera, mut plot: impl FnMut(i32, i32, Pixel)) {
    // Far enough for a corner in the middle of a turn.
    let radius = camera.projection.extent(Size::Three)[1];
    let [left, top] = camera.middle.map(|middle| middle as i32 - radius);
    let side = 2 * radius + 1;
    let mut nearest = vec![None::<(f32, Pixel)>; (side * side) as usize];
    for tile in tiles {
        rasterize_tile(tile, camera, |x, y, depth, seen| {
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

/// Plots each pixel of one tile, with its depth. Half a pixel to either side of an edge is plastic.
fn rasterize_tile(tile: &Tile, camera: Camera, mut plot: impl FnMut(i32, i32, f32, Pixel)) {
    let Some(middle) = camera.locate(tile) else { return };
    let directions = [tile.frame[1], tile.frame[2]];
    let [along, down] = directions.map(|direction| camera.project(direction));
    let margins = directions.map(|direction| 0.5 / camera.pitch_along(direction));
    let area = along[0] * down[1] - along[1] * down[0];
    let span = |axis: usize| {
        let reach = along[axis].abs().midpoint(down[axis].abs()) + 2.0;
        (middle[axis] - reach) as i32..=(middle[axis] + reach) as i32
    };
    let (depth, shade) = (camera.project(tile.centre)[2], camera.shade(tile));
    for y in span(1) {
        for x in span(0) {
            let (dx, dy) = (x as f32 - middle[0], y as f32 - middle[1]);
            let at = [(dx * down[1] - dy * down[0]) / area, (dy * along[0] - dx * along[1]) / area];
            let inset = [0, 1].map(|axis| (0.5 - at[axis].abs()) / margins[axis]);
            let seen = match (inset[0].min(inset[1]), tile.sticker) {
                (..-1.0, _) => continue,
                (1.0.., Some(index)) => Pixel::Sticker { index, shade },
                _ => Pixel::Plastic,
            };
            plot(x, y, depth + at[0] * along[2] + at[1] * down[2], seen);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use puzzle_core::Rng;
    use puzzle_core::cube::{Cube, Game, Layers, Move, Scheme, Turn};

    use super::*;
    use crate::play::cube::camera::Projection;
    use crate::play::cube::geometry::{MoveAnimation, tiles};

    fn visible_stickers(
        camera: Camera,
        animation: Option<MoveAnimation>,
    ) -> BTreeMap<(i32, i32), usize> {
        let mut pixels = BTreeMap::new();
        rasterize(&tiles(Size::Three, animation), camera, |x, y, seen| {
            if let Pixel::Sticker { index, .. } = seen {
                pixels.insert((x, y), index);
            }
        });
        pixels
    }

    /// Checked against the engine's turns: a wrongly placed sticker would jump as a turn began.
    #[test]
    fn each_turn_starts_from_the_picture_before_it() {
        let projections = [Projection::Corner(4), Projection::Corner(7), Projection::Oblique(5)];
        for (projection, is_above) in
            projections.into_iter().flat_map(|projection| [(projection, true), (projection, false)])
        {
            let camera = Camera::new(projection, is_above, Size::Three, [0, 0]);
            let before = visible_stickers(camera, None);
            assert!(before.len() > 27 * 8);
            for turn in Turn::ALL {
                let came_from = turn.sticker_permutation();
                let animation = MoveAnimation { step: turn.into(), remaining: 1.0 };
                let mut start = visible_stickers(camera, Some(animation));
                for index in start.values_mut() {
                    *index = came_from[*index].into();
                }
                assert_eq!(start, before, "{turn}");
            }
        }
    }

    #[test]
    fn each_wide_move_slice_and_rotation_starts_from_the_colours_before_it() {
        let camera = Camera::new(Projection::Corner(7), true, Size::Three, [0, 0]);
        let colours = |cube, scheme, animation| {
            let stickers = Game::new(cube, scheme).stickers();
            let pixels = visible_stickers(camera, animation).into_values();
            pixels.map(|index| stickers.symbols()[index]).collect::<Vec<_>>()
        };
        let (cube, scheme) = (Cube::random(&mut Rng::from_seed(1)), Scheme::default());
        for layers in [Layers::Wide, Layers::Slice, Layers::Whole] {
            for step in Turn::ALL.map(|turn| Move::new(layers, turn)) {
                let animation = Some(MoveAnimation { step, remaining: 1.0 });
                let start = colours(cube.apply([step]), scheme.regrip(step.grip()), animation);
                assert!(start == colours(cube, scheme, None), "{step}");
            }
        }
    }
}
