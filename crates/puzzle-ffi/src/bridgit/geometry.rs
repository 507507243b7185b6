//! Where the cells are, for programs that draw their own board.

use puzzle_core::bridgit::{Direction, Size, Square};

use super::side::{number_of, puzzles_bridgit_side};
use crate::Status;
use crate::failure::Failure;
use crate::guard::guard;

/// A way for a cursor to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_bridgit_direction {
    /// Towards the top.
    Up = 0,
    /// Towards the bottom.
    Down = 1,
    /// Towards the left.
    Left = 2,
    /// Towards the right.
    Right = 3,
}

impl From<puzzles_bridgit_direction> for Direction {
    fn from(direction: puzzles_bridgit_direction) -> Self {
        Self::ALL[direction as usize]
    }
}

/// What stands on one square of the grid. A corner has neither a cell nor a side.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct puzzles_bridgit_square {
    /// The number of the cell, or 0.
    pub cell: usize,
    /// The `puzzles_bridgit_side` whose pier or shore it is, or 0.
    pub side: i32,
    /// Whether it is a piece of shore.
    pub is_shore: bool,
}

impl From<Square> for puzzles_bridgit_square {
    fn from(square: Square) -> Self {
        match square {
            Square::Corner => Self::default(),
            Square::Shore(side) => Self { cell: 0, side: number_of(side), is_shore: true },
            Square::Pier(side) => Self { side: number_of(side), ..Self::default() },
            Square::Cell(cell) => Self { cell, ..Self::default() },
        }
    }
}

/// A square of the grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_bridgit_place {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl From<(usize, usize)> for puzzles_bridgit_place {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

/// How many cells a board of this size has.
///
/// Fails with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_cell_count(size: usize, out: *mut usize) -> Status {
    guard(|| give!(out, Size::new(size)?.cell_count()))
}

/// How many squares each side of the grid has, shores included.
///
/// Fails with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_grid_width(size: usize, out: *mut usize) -> Status {
    guard(|| give!(out, Size::new(size)?.grid_width()))
}

/// What stands at this place.
///
/// Fails with `PUZZLES_BAD_SIZE` or `PUZZLES_OFF_BOARD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_square(
    size: usize,
    row: usize,
    column: usize,
    out: *mut puzzles_bridgit_square,
) -> Status {
    guard(|| {
        let off_grid =
            || Failure::new("off_board", format!("row {row}, column {column} is off the grid"));
        give!(out, Size::new(size)?.square(row, column).ok_or_else(off_grid)?.into())
    })
}

/// The place of `cell`.
///
/// Fails with `PUZZLES_BAD_SIZE` or `PUZZLES_OFF_BOARD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_place(
    size: usize,
    cell: usize,
    out: *mut puzzles_bridgit_place,
) -> Status {
    guard(|| give!(out, Size::new(size)?.place(cell).ok_or_else(|| off_board(cell))?.into()))
}

/// The places of the two piers, or pieces of shore, that `cell` joins once `side` holds it.
///
/// Fails with `PUZZLES_BAD_SIZE` or `PUZZLES_OFF_BOARD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_joins(
    size: usize,
    cell: usize,
    side: i32,
    from: *mut puzzles_bridgit_place,
    to: *mut puzzles_bridgit_place,
) -> Status {
    guard(|| {
        let ends = Size::new(size)?.joins(cell, choice!(puzzles_bridgit_side, side));
        let [one, other] = ends.ok_or_else(|| off_board(cell))?;
        give_pair!(from, to, (one.into(), other.into()))
    })
}

/// The cell that a cursor reaches from `cell`, or 0 if that would take it off the board.
///
/// Fails with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_neighbour(
    size: usize,
    cell: usize,
    direction: i32,
    out: *mut usize,
) -> Status {
    guard(|| {
        give!(
            out,
            Size::new(size)?
                .neighbour(cell, choice!(puzzles_bridgit_direction, direction))
                .unwrap_or(0)
        )
    })
}

/// The reply to `cell` in the pairing strategy of a `side` that opened with cell 1, or 0.
///
/// Fails with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_size_partner(
    size: usize,
    cell: usize,
    side: i32,
    out: *mut usize,
) -> Status {
    guard(|| {
        give!(out, Size::new(size)?.partner(cell, choice!(puzzles_bridgit_side, side)).unwrap_or(0))
    })
}

fn off_board(cell: usize) -> Failure {
    Failure::new("off_board", format!("cell {cell} is off the board"))
}
