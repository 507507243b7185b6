//! Sizes, faces, turns and metrics.

use puzzle_core::cube::{Amount, Face, Metric, Size, Turn};
use strum::FromRepr;

use crate::failure::Failure;

/// Which cube is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_size {
    /// The Pocket Cube.
    Two = 2,
    /// The Rubik's Cube.
    Three = 3,
}

impl From<puzzles_cube_size> for Size {
    fn from(size: puzzles_cube_size) -> Self {
        match size {
            puzzles_cube_size::Two => Self::Two,
            puzzles_cube_size::Three => Self::Three,
        }
    }
}

/// A face, in the order of the sticker string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_face {
    /// The top.
    U = 0,
    /// The right.
    R = 1,
    /// The front.
    F = 2,
    /// The bottom.
    D = 3,
    /// The left.
    L = 4,
    /// The back.
    B = 5,
}

impl From<puzzles_cube_face> for Face {
    fn from(face: puzzles_cube_face) -> Self {
        Self::ALL[face as usize]
    }
}

/// How far a face turns, as seen when looking straight at it: its clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_amount {
    /// As in `R`.
    Clockwise = 1,
    /// As in `R2`.
    Half = 2,
    /// As in `R'`.
    Counterclockwise = 3,
}

impl From<puzzles_cube_amount> for Amount {
    fn from(amount: puzzles_cube_amount) -> Self {
        Self::ALL[amount as usize - 1]
    }
}

/// A way to count moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_metric {
    /// Any turn of a face counts 1.
    Htm = 0,
    /// A half turn counts 2.
    Qtm = 1,
    /// Turns of opposite faces together count 1.
    Axial = 2,
    /// Turns of opposite faces together count as the longer of them, in quarter turns.
    AxialQtm = 3,
    /// A turn of a slice counts 1, as that of a face does.
    Stm = 4,
}

impl From<puzzles_cube_metric> for Metric {
    fn from(metric: puzzles_cube_metric) -> Self {
        match metric {
            puzzles_cube_metric::Htm => Self::Htm,
            puzzles_cube_metric::Qtm => Self::Qtm,
            puzzles_cube_metric::Axial => Self::Axial,
            puzzles_cube_metric::AxialQtm => Self::AxialQtm,
            puzzles_cube_metric::Stm => Self::Stm,
        }
    }
}

/// A turn of one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct puzzles_cube_turn {
    /// A `puzzles_cube_face`.
    pub face: i32,
    /// A `puzzles_cube_amount`.
    pub amount: i32,
}

impl From<Turn> for puzzles_cube_turn {
    fn from(turn: Turn) -> Self {
        Self { face: turn.face as i32, amount: turn.amount as i32 }
    }
}

pub(super) fn read_turn(turn: puzzles_cube_turn) -> Result<Turn, Failure> {
    Ok(Turn::new(choice!(puzzles_cube_face, turn.face), choice!(puzzles_cube_amount, turn.amount)))
}

pub(super) fn read_turns(turns: &[puzzles_cube_turn]) -> Result<Vec<Turn>, Failure> {
    turns.iter().copied().map(read_turn).collect()
}
