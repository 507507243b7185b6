//! The small picture of a case on a sheet of algorithms.

use core::fmt::{self, Display, Formatter};

use super::builder::Drawing;
use super::svg::{EDGE, FaceOutline, View, canvas, write_face};
use crate::model::Face;

/// How far the top row of each side reaches beyond the top face.
const RIM: i32 = 16;

impl Drawing {
    /// The top with the rim around it or, if `from_corner`, the top, front and right.
    pub(crate) fn case_svg(&self, from_corner: bool) -> impl Display {
        CaseSvg { drawing: self, from_corner }
    }
}

struct CaseSvg<'a> {
    drawing: &'a Drawing,
    from_corner: bool,
}

impl Display for CaseSvg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (margin, side) = (RIM + 2, EDGE + 2 * (RIM + 2));
        let [width, height] = canvas(View::Corners);
        let [left, top, width, height] = if self.from_corner {
            [0, (height - width / 2) / 2, width / 2, width / 2]
        } else {
            [-margin, -margin, side, side]
        };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" role="img">"#
        )?;
        writeln!(f, "<title>The case</title>")?;
        if self.from_corner {
            for face in [Face::U, Face::F, Face::R] {
                write_face(f, self.drawing, face, FaceOutline::at_corner(face).0, 3)?;
            }
        } else {
            for (face, origin, across, down) in [
                (Face::U, [0, 0], [EDGE, 0], [0, EDGE]),
                (Face::F, [0, EDGE], [EDGE, 0], [0, 3 * RIM]),
                (Face::R, [EDGE, EDGE], [0, -EDGE], [3 * RIM, 0]),
                (Face::B, [EDGE, 0], [-EDGE, 0], [0, -3 * RIM]),
                (Face::L, [0, 0], [0, EDGE], [-3 * RIM, 0]),
            ] {
                let rows = if face == Face::U { 3 } else { 1 };
                write_face(f, self.drawing, face, FaceOutline { origin, across, down }, rows)?;
            }
        }
        f.write_str("</svg>")
    }
}
