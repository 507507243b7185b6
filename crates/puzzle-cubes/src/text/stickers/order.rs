//! The orders in which other programs write a cube's stickers.

use core::fmt;
use core::str::FromStr;

use puzzle_base::NameError;

use crate::model::{Face, Size};

/// The order of the stickers in a text. It reads and prints as six face letters, or as `net`.
///
/// In every order, each face is seen as the net shows it.
///
/// ```
/// use puzzle_cubes::{Cube, Stickers};
///
/// let text = "wwwwwwwww ooooooooo ggggggggg rrrrrrrrr bbbbbbbbb yyyyyyyyy";
/// let stickers = Stickers::parse_in_order(text, None, "ULFRBD".parse()?)?;
/// assert_eq!(stickers.key(), ['w', 'r', 'g', 'y', 'o', 'b']);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    faces: [Face; 6],
    /// Whether each row goes on across the second to the fifth face.
    is_net: bool,
}

impl Order {
    /// The default: face by face, as U R F D L B.
    pub const STANDARD: Self = Self::by_face(Face::ALL);

    /// Row by row through the net: the top face, three long rows of L F R B, and the bottom face.
    pub const NET: Self = {
        use Face::{B, D, F, L, R, U};
        Self { faces: [U, L, F, R, B, D], is_net: true }
    };

    /// The orders that scanners and other solvers are known to use.
    pub const COMMON: &[Self] = {
        use Face::{B, D, F, L, R, U};
        &[
            Self::STANDARD,
            Self::by_face([U, L, F, R, B, D]),
            Self::NET,
            Self::by_face([U, F, R, B, L, D]),
            Self::by_face([U, D, F, B, L, R]),
            Self::by_face([U, D, L, R, F, B]),
            Self::by_face([F, R, B, L, U, D]),
            Self::by_face([F, B, U, D, L, R]),
            Self::by_face([F, R, U, B, L, D]),
        ]
    };

    const fn by_face(faces: [Face; 6]) -> Self {
        Self { faces, is_net: false }
    }

    /// The standard index of the sticker that is written at `position`.
    pub(super) fn index(self, size: Size, position: usize) -> usize {
        let (width, per_face) = (size.width(), size.per_face());
        let (mut face, mut within) = (position / per_face, position % per_face);
        if self.is_net && (1..5).contains(&face) {
            let (row, column) =
                ((position - per_face) / (4 * width), (position - per_face) % (4 * width));
            (face, within) = (1 + column / width, row * width + column % width);
        }
        self.faces[face] as usize * per_face + within
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_net {
            return f.write_str("net");
        }
        self.faces.iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl FromStr for Order {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const ERROR: NameError =
            NameError::new("an order", "each face letter once, as in ULFRBD, or net");
        if text.trim().eq_ignore_ascii_case("net") {
            return Ok(Self::NET);
        }
        let mut letters = text.chars().filter(|&symbol| symbol != ',' && !symbol.is_whitespace());
        let mut faces = Face::ALL;
        for face in &mut faces {
            *face = letters.next().and_then(Face::from_letter).ok_or(ERROR)?;
        }
        let is_whole =
            letters.next().is_none() && Face::ALL.iter().all(|face| faces.contains(face));
        if is_whole { Ok(Self::by_face(faces)) } else { Err(ERROR) }
    }
}
