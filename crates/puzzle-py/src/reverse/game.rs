//! A round of REVERSE.

use puzzle_core::reverse;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::stack::{Stack, read_stack};
use super::{FLIP, hint_object, picture, read_size};
use crate::errors::OrRaise;
use crate::objects::{Object, Recipe, Replay, by_method};
use crate::rng::with_rng;

/// One round of REVERSE from the stack `start`, with undo and redo.
#[pyclass(module = "puzzles.reverse", eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) reverse::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(start: Object<'_>) -> PyResult<Self> {
        Ok(Self(reverse::Game::new(read_stack(&start)?)))
    }

    /// A game on a random stack that is not sorted.
    #[staticmethod]
    #[pyo3(signature = (size=None, *, seed=None))]
    fn deal(size: Option<Object<'_>>, seed: Option<Object<'_>>) -> PyResult<Self> {
        let size = read_size(size)?;
        with_rng(seed, |rng| reverse::Game::deal(size, rng))?.map(Self).or_raise()
    }

    /// The game that has this history.
    #[classmethod]
    fn resume(
        _class: &Bound<'_, PyType>,
        start: Object<'_>,
        played: Object<'_>,
        undone: Object<'_>,
    ) -> PyResult<Self> {
        let (played, undone) = (FLIP.read_all(&played)?, FLIP.read_all(&undone)?);
        reverse::Game::resume(read_stack(&start)?, &played, &undone).map(Self).or_raise()
    }

    /// The stack that the game began with.
    #[getter]
    fn start(&self) -> Stack {
        Stack(self.0.start().clone())
    }

    /// The stack as it is now.
    #[getter]
    fn stack(&self) -> Stack {
        Stack(self.0.stack().clone())
    }

    /// The flips that stand, first to last.
    #[getter]
    fn played(&self) -> Vec<usize> {
        self.0.history().played().to_vec()
    }

    /// The flips that were taken back, in the order in which they would be redone.
    #[getter]
    fn undone(&self) -> Vec<usize> {
        self.0.history().undone().to_vec()
    }

    /// How many flips stand.
    #[getter]
    fn move_count(&self) -> usize {
        self.0.move_count()
    }

    /// Whether the stack is sorted.
    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// Reverses the first `count` numbers.
    fn flip(&mut self, count: Object<'_>) -> PyResult<()> {
        self.0.flip(FLIP.read(&count)?).or_raise()
    }

    /// Takes back the last flip, if there is one, and gives it.
    fn undo(&mut self) -> Option<usize> {
        self.0.undo()
    }

    /// Makes the flip that was last taken back, if there is one, and gives it.
    fn redo(&mut self) -> Option<usize> {
        self.0.redo()
    }

    /// The flip that the rules of thumb would make, unless the game is won.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        hint_object(py, self.0.hint())
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(self.0.stack().numbers())
    }

    fn __repr__(&self) -> String {
        format!("Game.resume('{}', {:?}, {:?})", self.0.start(), self.played(), self.undone())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Recipe<'py, Replay>> {
        let game = this.try_borrow()?;
        by_method(this, "resume", (game.0.start().to_string(), game.played(), game.undone()))
    }
}
