//! Where each face is in the sticker string, and which way up it is read.

use crate::cube::{Face, Size};

/// Two of the faces around one that is being read. They fix which way up it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    /// The face beside its first row.
    pub above: Face,
    /// The face beside its first column.
    pub left: Face,
}

/// The neighbours of `face`, when it is held so that its stickers read row by row.
pub fn neighbours(face: Face) -> Neighbours {
    let (above, left) = match face {
        Face::U => (Face::B, Face::L),
        Face::R => (Face::U, Face::F),
        Face::F => (Face::U, Face::L),
        Face::D => (Face::F, Face::L),
        Face::L => (Face::U, Face::B),
        Face::B => (Face::U, Face::R),
    };
    Neighbours { above, left }
}

/// The index of the centre of `face` among the stickers of a 3x3x3.
pub fn centre_index(face: Face) -> usize {
    let per_face = Size::Three.per_face();
    face as usize * per_face + per_face / 2
}

/// The indices of the stickers that are not centres, in the order in which they are typed.
pub fn outer_stickers(size: Size) -> impl DoubleEndedIterator<Item = usize> + Clone {
    let centres = Face::ALL.map(centre_index);
    (0..size.stickers()).filter(move |index| size != Size::Three || !centres.contains(index))
}
