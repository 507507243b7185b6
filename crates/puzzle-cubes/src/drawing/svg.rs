//! The cube in SVG: unfolded, or seen from two opposite corners.

use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use puzzle_base::{NameError, named};

use super::builder::Drawing;
use super::colour::Colour;
use super::net_layout::NET;
use crate::model::Face;

/// How an SVG picture shows the six faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// Unfolded into a cross.
    #[default]
    Net,
    /// From above (top, front, right), and from below and behind (back, left, bottom).
    Corners,
}

impl View {
    /// All the views.
    pub const ALL: &[Self] = &[Self::Net, Self::Corners];

    /// `net` or `corners`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Net => "net",
            Self::Corners => "corners",
        }
    }
}

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for View {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        named(text, Self::ALL, Self::name).ok_or(NameError::new("a view", "net or corners"))
    }
}

type Point = [i32; 2];

/// The length of the cube's edge. This and `SLANT_WIDTH` are multiples of twice each cube size, so
/// all points are integers.
pub(super) const EDGE: i32 = 120;
/// The horizontal extent of a slanting edge. Its vertical extent is half of `EDGE`.
const SLANT_WIDTH: i32 = 108;
const GAP: i32 = 8;
const UNKNOWN_GREY: [u8; 3] = [0x9a; 3];

/// Where a face lies: its first corner, and the edges along its rows and down its columns.
#[derive(Clone, Copy)]
pub(super) struct FaceOutline {
    pub(super) origin: Point,
    pub(super) across: Point,
    pub(super) down: Point,
}

impl FaceOutline {
    fn in_net(face: Face) -> Self {
        let mut origin = [GAP; 2];
        for (row, (indent, faces)) in NET.into_iter().enumerate() {
            if let Some(column) = faces.iter().position(|&each| each == face) {
                origin = [indent + column, row].map(|faces| GAP + faces as i32 * (EDGE + GAP));
            }
        }
        Self { origin, across: [EDGE, 0], down: [0, EDGE] }
    }

    /// The outline in a corner view, and where its name goes.
    pub(super) fn at_corner(face: Face) -> (Self, Point) {
        let (fall, rise, ud_preserving) =
            ([SLANT_WIDTH, EDGE / 2], [SLANT_WIDTH, -EDGE / 2], [0, EDGE]);
        let (side, end) = (SLANT_WIDTH * 2 / 3, EDGE + 2 * GAP);
        // Points are measured from the nearest corner.
        let (origin, across, down, name) = match face {
            Face::U => ([0, -EDGE], fall, [-SLANT_WIDTH, EDGE / 2], [0, -end]),
            Face::F => ([-SLANT_WIDTH, -EDGE / 2], fall, ud_preserving, [-side, EDGE - GAP]),
            Face::R => ([0, 0], rise, ud_preserving, [side, EDGE - GAP]),
            Face::D => (
                [SLANT_WIDTH, EDGE / 2],
                [-SLANT_WIDTH, EDGE / 2],
                [-SLANT_WIDTH, -EDGE / 2],
                [0, end],
            ),
            Face::B => ([-SLANT_WIDTH, -EDGE / 2], rise, ud_preserving, [-side, GAP - EDGE]),
            Face::L => ([0, -EDGE], fall, ud_preserving, [side, GAP - EDGE]),
        };
        let [width, height] = canvas(View::Corners);
        let quarters = if matches!(face, Face::U | Face::F | Face::R) { 1 } else { 3 };
        let placed = |[x, y]: Point| [x + width / 4 * quarters, y + height / 2];
        (Self { origin: placed(origin), across, down }, placed(name))
    }

    /// The point `along / parts` of the way across the face, and `down / parts` of the way down.
    fn point(self, [along, down]: [usize; 2], parts: usize) -> Point {
        [0, 1].map(|axis| {
            let offset = self.across[axis] * along as i32 + self.down[axis] * down as i32;
            self.origin[axis] + offset / parts as i32
        })
    }
}

pub(super) fn canvas(view: View) -> Point {
    match view {
        View::Net => [4, 3].map(|faces| GAP + faces * (EDGE + GAP)),
        View::Corners => [4 * (SLANT_WIDTH + 2 * GAP), 2 * (EDGE + 4 * GAP)],
    }
}

impl Drawing {
    /// An SVG document. It holds colours and none of the symbols.
    pub fn svg(&self, view: View) -> impl Display {
        Svg { drawing: self, view }
    }
}

struct Svg<'a> {
    drawing: &'a Drawing,
    view: View,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [width, height] = canvas(self.view);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(f, r#"viewBox="0 0 {width} {height}" role="img">"#)?;
        writeln!(f, "<title>A {} cube</title>", self.drawing.stickers.size())?;
        for face in Face::ALL {
            let outline = match self.view {
                View::Net => FaceOutline::in_net(face),
                View::Corners => {
                    let (outline, name_at) = FaceOutline::at_corner(face);
                    label(f, face.name(), name_at)?;
                    outline
                }
            };
            write_face(f, self.drawing, face, outline, self.drawing.stickers.size().width())?;
        }
        f.write_str("</svg>")
    }
}

/// Writes the first `rows` of `face`.
pub(super) fn write_face(
    f: &mut Formatter<'_>,
    drawing: &Drawing,
    face: Face,
    outline: FaceOutline,
    rows: usize,
) -> fmt::Result {
    let (name, width) = (face.name(), drawing.stickers.size().width());
    writeln!(f, r##"<g class="{name}" stroke="#111" stroke-width="3" stroke-linejoin="round">"##)?;
    for (row, column) in (0..rows * width).map(|index| (index / width, index % width)) {
        let sticker = drawing.sticker(face, row, column);
        let [red, green, blue] = sticker.colour.map_or(UNKNOWN_GREY, Colour::rgb);
        write!(f, r##"<polygon fill="#{red:02x}{green:02x}{blue:02x}" points=""##)?;
        for (separator, along, down) in [("", 0, 0), (" ", 1, 0), (" ", 1, 1), (" ", 0, 1)] {
            let [x, y] = outline.point([column + along, row + down], width);
            write!(f, "{separator}{x},{y}")?;
        }
        writeln!(f, r#""/>"#)?;
        if sticker.is_marked {
            let [x, y] = outline.point([2 * column + 1, 2 * row + 1], 2 * width);
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="9" fill="none"/>"#)?;
        }
    }
    writeln!(f, "</g>")
}

fn label(f: &mut Formatter<'_>, text: &str, [x, y]: Point) -> fmt::Result {
    // A middle grey can be read on a light page and on a dark one.
    write!(f, r##"<text x="{x}" y="{y}" dy="5" fill="#808080" text-anchor="middle" "##)?;
    writeln!(f, r#"font-family="sans-serif" font-size="14">{text}</text>"#)
}
