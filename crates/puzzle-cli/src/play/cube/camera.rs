//! Parallel views of the cube, in which every edge at rest falls on a regular line of pixels.

use puzzle_core::cube::Size;

use super::geometry::{Tile, Vector, dot};

/// A kind of view, with the width in pixels of a sticker on the front.
#[derive(Clone, Copy, Debug)]
pub(super) enum Projection {
    /// Straight onto a corner.
    Corner(i32),
    /// One face is square, and two recede at 45°. It stays crisp in very few pixels.
    Oblique(i32),
}

impl Projection {
    pub(super) const SMALLEST: Self = Self::Oblique(4);

    /// The best larger view that fits. Letters are legible only in the view onto a corner.
    pub(super) fn within(size: Size, room: [i32; 2], has_letters: bool) -> Option<Self> {
        let fits =
            |projection: &Self| (0..2).all(|axis| projection.extent(size)[axis] <= room[axis]);
        let corners = (if has_letters { 4 } else { 6 }..=18).rev().map(Self::Corner);
        let oblique = (5..=8).rev().map(Self::Oblique).filter(|_| !has_letters);
        corners.chain(oblique).find(fits)
    }

    /// How far right and down a step along x, y or z goes, seen from above.
    fn axes(self) -> [[f32; 2]; 3] {
        match self {
            Self::Corner(pitch) => {
                let (wide, high) = (pitch as f32, ((pitch * 6 + 2) / 5) as f32);
                [[wide, wide / 2.0], [0.0, -high], [-wide, wide / 2.0]]
            }
            Self::Oblique(pitch) => {
                let (flat, deep) = (pitch as f32, (pitch * 3 / 5) as f32);
                [[flat, 0.0], [0.0, -flat], [-deep, deep]]
            }
        }
    }

    /// The width and height of the picture, in pixels.
    pub(super) fn extent(self, size: Size) -> [i32; 2] {
        let reach = |axis: usize| self.axes().iter().map(|step| step[axis].abs()).sum::<f32>();
        [0, 1].map(|axis| reach(axis) as i32 * size.width() as i32 + 1)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub(super) projection: Projection,
    pub(super) middle: [f32; 2],
    axes: [[f32; 2]; 3],
    /// 1 from above, in front and on the right; -1 from the opposite corner.
    side: f32,
}

impl Camera {
    /// The picture's top left pixel is `corner`.
    pub(super) fn new(
        projection: Projection,
        is_above: bool,
        size: Size,
        corner: [i32; 2],
    ) -> Self {
        let extent = projection.extent(size);
        let [x, y] = [0, 1].map(|axis| corner[axis] as f32 + (extent[axis] - 1) as f32 / 2.0);
        // Edges have a slope of one half, so this offset keeps each pixel clearly on one side.
        let nudge = if matches!(projection, Projection::Corner(_)) { 0.25 } else { 0.0 };
        Self {
            projection,
            middle: [x, y + nudge],
            axes: projection.axes(),
            side: if is_above { 1.0 } else { -1.0 },
        }
    }

    /// The same view on pixels of half the size.
    pub(super) fn doubled(self) -> Self {
        let [x, y] = self.middle;
        let middle = [2.0 * x, 2.0 * y.floor() + 1.0 + y.fract()];
        Self { middle, axes: self.axes.map(|axis| axis.map(|length| 2.0 * length)), ..self }
    }

    /// Right, down, and towards the camera.
    pub(super) fn project(self, point: Vector) -> Vector {
        let [right, down] = [0, 1].map(|axis| self.axes.map(|step| step[axis]));
        let sight = [0, 1, 2].map(|part| {
            let (next, last) = ((part + 1) % 3, (part + 2) % 3);
            down[next] * right[last] - down[last] * right[next]
        });
        [dot(point, right) * self.side, dot(point, down), dot(point, sight) / sight[2] * self.side]
    }

    /// The pixels from one sticker to the next, along the axis that is nearest to `direction`.
    pub(super) fn pitch_along(self, direction: Vector) -> f32 {
        let [right, down] =
            self.axes[direction.iter().position(|part| part.abs() > 0.7).unwrap_or(0)];
        right.abs().max(down.abs())
    }

    /// The middle of `tile` in the picture, if it faces the camera.
    pub(super) fn locate(self, tile: &Tile) -> Option<[f32; 2]> {
        let [x, y, _] = self.project(tile.centre);
        (self.project(tile.frame[0])[2] > 0.05).then_some([self.middle[0] + x, self.middle[1] + y])
    }

    /// How dark `tile` is, from 0 to 1.
    pub(super) fn shade(self, tile: &Tile) -> f32 {
        (1.0 - dot(tile.frame[0], [0.1, 1.0, 0.7]) * self.side).clamp(0.0, 1.0)
    }
}
