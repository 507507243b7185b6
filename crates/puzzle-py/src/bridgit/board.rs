//! Positions and their geometry.

use puzzle_core::bridgit::{self, Direction, Side, Square};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::arguments::{BoardSizeArgument, CELL, LISTED_CELL, replay};
use super::drawing::Drawing;
use super::side::side_object;
use crate::arguments::{IntArgument, Parsed, parse_str};
use crate::errors::OrRaise;
use crate::pickle::{Reduction, reduce_to_method};
use crate::pyo3_helpers::Object;

type RowColumn = (usize, usize);

/// A position: who holds each cell, and whose turn it is. A new one is empty.
#[pyclass(module = "puzzles.bridgit", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Board(pub(super) bridgit::Board);

/// A `Board` or its text.
pub(super) fn read_board(given: &Object<'_>) -> PyResult<bridgit::Board> {
    given.cast::<Board>().map_or_else(|_| parse_str(given), |board| Ok(board.get().0.clone()))
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (size=BoardSizeArgument::default(), *, first=Parsed(Side::default())))]
    #[pyo3(text_signature = "(size=5, *, first='down')")]
    fn new(size: BoardSizeArgument, first: Parsed<Side>) -> Self {
        Self(bridgit::Board::new(size.0, first.0))
    }

    /// The position that a text such as `size=3 down=1 across=7 to_move=down` describes.
    #[classmethod]
    fn parse(_class: &Bound<'_, PyType>, text: Parsed<bridgit::Board>) -> Self {
        Self(text.0)
    }

    /// The position after `moves`: cell numbers, or their text.
    #[staticmethod]
    #[pyo3(signature = (moves, *, size=BoardSizeArgument::default(), first=Parsed(Side::default())))]
    #[pyo3(text_signature = "(moves, *, size=5, first='down')")]
    fn from_moves(
        moves: Object<'_>,
        size: BoardSizeArgument,
        first: Parsed<Side>,
    ) -> PyResult<Self> {
        Ok(Self(replay(Self::new(size, first).0, &moves)?.board().clone()))
    }

    /// The position in which the sides hold these cells.
    #[staticmethod]
    #[pyo3(signature = (*, down, across, to_move, size=BoardSizeArgument::default()))]
    #[pyo3(text_signature = "(*, down, across, to_move, size=5)")]
    fn from_cells(
        down: Object<'_>,
        across: Object<'_>,
        to_move: Parsed<Side>,
        size: BoardSizeArgument,
    ) -> PyResult<Self> {
        let (down, across) = (LISTED_CELL.read_all(&down)?, LISTED_CELL.read_all(&across)?);
        bridgit::Board::from_cells(size.0, &down, &across, to_move.0).map(Self).or_raise()
    }

    /// How many cells the shortest bridge has.
    #[getter]
    fn size(&self) -> usize {
        self.0.size().get()
    }

    /// How many cells the board has.
    #[getter]
    fn cell_count(&self) -> usize {
        self.0.size().cell_count()
    }

    /// Whose turn it is, or would be if the game were not over.
    #[getter]
    fn to_move<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        side_object(py, self.0.to_move())
    }

    /// Who holds `cell`, if anybody.
    fn owner<'py>(&self, cell: Object<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.owner(CELL.read(&cell)?).map(|side| side_object(cell.py(), side)).transpose()
    }

    /// The cells that `side` holds, ascending.
    fn cells_of(&self, side: Parsed<Side>) -> Vec<usize> {
        self.0.cells_of(side.0).collect()
    }

    /// The empty cells, ascending, or none once the game is over.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().collect()
    }

    /// The side whose bridge is complete.
    fn winner<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.winner().map(|side| side_object(py, side)).transpose()
    }

    /// Whether a bridge is complete.
    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// The cells of the winner's shortest bridge, from the top or the left.
    fn bridge(&self) -> Option<Vec<usize>> {
        self.0.bridge()
    }

    /// The position after the side to move claims `cell`.
    fn play(&self, cell: Object<'_>) -> PyResult<Self> {
        let mut board = self.0.clone();
        board.play(CELL.read(&cell)?).or_raise()?;
        Ok(Self(board))
    }

    /// How many squares each side of the grid has, shores included.
    #[getter]
    fn grid_width(&self) -> usize {
        self.0.size().grid_width()
    }

    /// What stands at this place, if it is on the grid.
    fn square<'py>(&self, row: Object<'py>, column: Object<'py>) -> PyResult<Option<Object<'py>>> {
        let (py, number) = (row.py(), IntArgument::option("a row or a column"));
        let (kind, side, cell) =
            match self.0.size().square(number.read(&row)?, number.read(&column)?) {
                None => return Ok(None),
                Some(Square::Corner) => ("corner", None, None),
                Some(Square::Shore(side)) => ("shore", Some(side_object(py, side)?), None),
                Some(Square::Pier(side)) => ("pier", Some(side_object(py, side)?), None),
                Some(Square::Cell(cell)) => ("cell", None, Some(cell)),
            };
        call_python!(py, "puzzles.bridgit", "Square", kind, side, cell).map(Some)
    }

    /// The row and the column of `cell`, if it is on the board.
    fn place(&self, cell: Object<'_>) -> PyResult<Option<RowColumn>> {
        Ok(self.0.size().place(CELL.read(&cell)?))
    }

    /// The places of the two piers that `cell` joins once `side` holds it.
    fn joins(
        &self,
        cell: Object<'_>,
        side: Parsed<Side>,
    ) -> PyResult<Option<(RowColumn, RowColumn)>> {
        Ok(self.0.size().joins(CELL.read(&cell)?, side.0).map(Into::into))
    }

    /// The cell that a cursor reaches from `cell`, unless that is off the board.
    fn neighbour(&self, cell: Object<'_>, direction: Parsed<Direction>) -> PyResult<Option<usize>> {
        Ok(self.0.size().neighbour(CELL.read(&cell)?, direction.0))
    }

    /// The reply to `cell` in the classic pairing strategy, for a `side` that opened with cell 1.
    fn partner(&self, cell: Object<'_>, side: Parsed<Side>) -> PyResult<Option<usize>> {
        Ok(self.0.size().partner(CELL.read(&cell)?, side.0))
    }

    /// A picture of it, in which the empty cells may show their numbers.
    #[pyo3(signature = (*, numbers=false))]
    fn draw(&self, numbers: bool) -> Drawing {
        Drawing { board: self.0.clone(), numbers }
    }

    fn _repr_svg_(&self) -> String {
        self.draw(true).svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board.parse('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduction<'py, (String,)>> {
        reduce_to_method(this, "parse", (this.get().__str__(),))
    }
}
