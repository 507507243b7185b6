use puzzle_core::bridgit;
use pyo3::prelude::*;

/// A picture of a board. It prints as text, and shows itself in a notebook.
#[pyclass(module = "puzzles.bridgit", frozen)]
pub(crate) struct Drawing {
    pub(super) board: bridgit::Board,
    pub(super) numbers: bool,
}

#[pymethods]
impl Drawing {
    /// An SVG document, with the winning bridge lit.
    pub(super) fn svg(&self) -> String {
        self.board.draw().numbers(self.numbers).svg()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        self.board.draw().numbers(self.numbers).to_string()
    }

    fn __repr__(&self) -> String {
        self.__str__()
    }
}
