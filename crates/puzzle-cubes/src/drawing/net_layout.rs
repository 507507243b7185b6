use crate::model::Face;

/// The rows of the net: the indent, in faces, and then the faces.
pub(super) const NET: [(usize, &[Face]); 3] =
    [(1, &[Face::U]), (0, &[Face::L, Face::F, Face::R, Face::B]), (1, &[Face::D])];
