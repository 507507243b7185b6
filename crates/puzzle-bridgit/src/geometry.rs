//! The board as a grid of squares, with the shores as its border.

use core::str::FromStr;

use puzzle_base::{NameError, named};

use crate::{Side, Size};

/// What stands on one square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// One of the four corners, which belong to nobody.
    Corner,
    /// A piece of one of the two shores that a side must join.
    Shore(Side),
    /// A pier, which a side holds from the start.
    Pier(Side),
    /// The cell with this number.
    Cell(usize),
}

/// A way for a cursor to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the cell before, in the same row.
    Left,
    /// To the cell after, in the same row.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl FromStr for Direction {
    type Err = NameError;

    fn from_str(word: &str) -> Result<Self, NameError> {
        named(word, &Self::ALL, Self::name)
            .ok_or(NameError::new("a direction", "up, down, left or right"))
    }
}

/// Geometry. Rows and columns of the grid are counted from 0 at the top left corner.
impl Size {
    /// How many squares each side of the grid has, shores included: 2N + 1.
    pub const fn grid_width(self) -> usize {
        2 * self.get() + 1
    }

    /// What stands at this place, if it is on the grid.
    pub fn square(self, row: usize, column: usize) -> Option<Square> {
        let last = self.grid_width() - 1;
        if row > last || column > last {
            return None;
        }
        Some(match (row == 0 || row == last, column == 0 || column == last) {
            (true, true) => Square::Corner,
            (true, false) => Square::Shore(Side::Down),
            (false, true) => Square::Shore(Side::Across),
            _ if row % 2 == column % 2 => Square::Cell(self.cell_at((row, column))),
            _ if row.is_multiple_of(2) => Square::Pier(Side::Down),
            _ => Square::Pier(Side::Across),
        })
    }

    /// The row and the column of `cell`, if it is on the board.
    pub fn place(self, cell: usize) -> Option<(usize, usize)> {
        self.cells().contains(&cell).then(|| self.place_of(cell))
    }

    /// The places of the two piers, or pieces of shore, that `cell` joins once `side` holds it.
    pub fn joins(self, cell: usize, side: Side) -> Option<[(usize, usize); 2]> {
        self.place(cell)
            .map(|place| down_piers_beside(side.orient(place)).map(|pier| side.orient(pier)))
    }

    /// The cell that a cursor reaches from `cell`, unless that would take it off the board.
    ///
    /// Going up or down, the cursor keeps its count from the left as far as the row allows.
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.place(cell)?;
        let has_room = column < self.grid_width() - 2;
        let shifted = if row % 2 == 1 && has_room { column + 1 } else { column - 1 };
        let square = match direction {
            Direction::Up => self.square(row - 1, shifted),
            Direction::Down => self.square(row + 1, shifted),
            Direction::Left => self.square(row, column.checked_sub(2)?),
            Direction::Right => self.square(row, column + 2),
        };
        if let Square::Cell(cell) = square? { Some(cell) } else { None }
    }

    /// The reply to `cell` in the classic pairing strategy, for a `side` that opened with cell 1.
    ///
    /// Every other cell of the board has a partner.
    ///
    /// ```
    /// use puzzle_bridgit::{Side, Size};
    ///
    /// assert_eq!(Size::default().partner(13, Side::Down), Some(17));
    /// ```
    pub fn partner(self, cell: usize, side: Side) -> Option<usize> {
        if !(2..=self.cell_count()).contains(&cell) {
            return None;
        }
        let oriented = |cell| self.cell_at(side.orient(self.place_of(cell)));
        let (cell, n) = (oriented(cell), self.get());
        // The remainder says which diagonal the cell is on.
        Some(oriented(match cell % (2 * n) {
            0 => cell + 1,
            1 => cell - 1,
            diagonal if diagonal <= n => cell + (n - 1),
            _ => cell - (n - 1),
        }))
    }

    /// Inside the shores, every second square in reading order is a cell.
    pub(crate) fn place_of(self, cell: usize) -> (usize, usize) {
        let (index, width) = (2 * (cell - 1), self.grid_width() - 2);
        (index / width + 1, index % width + 1)
    }

    fn cell_at(self, (row, column): (usize, usize)) -> usize {
        ((row - 1) * (self.grid_width() - 2) + column - 1) / 2 + 1
    }
}

/// The two piers or pieces of shore of `down` beside the cell at this place.
pub(crate) fn down_piers_beside((row, column): (usize, usize)) -> [(usize, usize); 2] {
    if row % 2 == 1 {
        [(row - 1, column), (row + 1, column)]
    } else {
        [(row, column - 1), (row, column + 1)]
    }
}
