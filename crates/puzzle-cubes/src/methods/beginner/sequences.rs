//! The seven sequences to learn. Each has one spelling, and none turns the back.

/// Moves that are learnt by heart.
#[derive(Clone, Copy)]
pub(super) struct Sequence {
    pub(super) name: &'static str,
    pub(super) notation: &'static str,
}

pub(super) const TRIGGER: Sequence = Sequence { name: "trigger", notation: "R U R' U'" };
pub(super) const RIGHT_INSERT: Sequence =
    Sequence { name: "right insert", notation: "U R U' R' U' F' U F" };
pub(super) const LEFT_INSERT: Sequence =
    Sequence { name: "left insert", notation: "U' L' U L U F U' F'" };
pub(super) const EDGE_FLIP: Sequence = Sequence { name: "edge flip", notation: "F R U R' U' F'" };
pub(super) const EDGE_SWAP: Sequence =
    Sequence { name: "edge swap", notation: "R U R' U R U2 R' U" };
pub(super) const CORNER_CYCLE: Sequence =
    Sequence { name: "corner cycle", notation: "U R U' L' U R' U' L" };
pub(super) const CORNER_TWIST: Sequence = Sequence { name: "corner twist", notation: "R' D' R D" };
