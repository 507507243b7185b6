use puzzle_core::reverse;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::arguments::{FLIP, read_size};
use super::hint::hint_object;
use super::stack::{Stack, read_stack};
use super::svg;
use crate::errors::OrRaise;
use crate::mutex::Locked;
use crate::pickle::{Reduction, ResumeArguments, reduce_to_method};
use crate::pyo3_helpers::Object;
use crate::rng::with_rng;

/// One round of REVERSE from the stack `start`, with undo and redo.
#[pyclass(module = "puzzles.reverse", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) Locked<reverse::Game>);

impl Game {
    fn resume_arguments(&self) -> ResumeArguments {
        self.0.with(|game| {
            let history = game.history();
            (game.start().to_string(), history.played().to_vec(), history.undone().to_vec())
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(start: Object<'_>) -> PyResult<Self> {
        Ok(Self(reverse::Game::new(read_stack(&start)?).into()))
    }

    /// A game on a random stack that is not sorted.
    #[staticmethod]
    #[pyo3(signature = (size=None, *, seed=None))]
    fn deal(size: Option<Object<'_>>, seed: Option<Object<'_>>) -> PyResult<Self> {
        let size = read_size(size)?;
        with_rng(seed, |rng| reverse::Game::deal(size, rng))?
            .map(|game| Self(game.into()))
            .or_raise()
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
        reverse::Game::resume(read_stack(&start)?, &played, &undone)
            .map(|game| Self(game.into()))
            .or_raise()
    }

    /// The stack that the game began with.
    #[getter]
    fn start(&self) -> Stack {
        Stack(self.0.with(|game| game.start().clone()))
    }

    /// The stack as it is now.
    #[getter]
    fn stack(&self) -> Stack {
        Stack(self.0.with(|game| game.stack().clone()))
    }

    /// The flips that stand, first to last.
    #[getter]
    fn played(&self) -> Vec<usize> {
        self.0.with(|game| game.history().played().to_vec())
    }

    /// The flips that were taken back, in the order in which they would be redone.
    #[getter]
    fn undone(&self) -> Vec<usize> {
        self.0.with(|game| game.history().undone().to_vec())
    }

    /// How many flips stand.
    #[getter]
    fn move_count(&self) -> usize {
        self.0.with(|game| game.move_count())
    }

    /// Whether the stack is sorted.
    fn is_won(&self) -> bool {
        self.0.with(|game| game.is_won())
    }

    /// Reverses the first `count` numbers.
    fn flip(&self, count: Object<'_>) -> PyResult<()> {
        let count = FLIP.read(&count)?;
        self.0.with(|game| game.flip(count)).or_raise()
    }

    /// Takes back the last flip, if there is one, and gives it.
    fn undo(&self) -> Option<usize> {
        self.0.with(reverse::Game::undo)
    }

    /// Makes the flip that was last taken back, if there is one, and gives it.
    fn redo(&self) -> Option<usize> {
        self.0.with(reverse::Game::redo)
    }

    /// The flip that the rules of thumb would make, unless the game is won.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        hint_object(py, self.0.with(|game| game.hint()))
    }

    fn _repr_svg_(&self) -> String {
        self.0.with(|game| svg::bar_chart(game.stack().numbers()))
    }

    fn __repr__(&self) -> String {
        let (start, played, undone) = self.resume_arguments();
        format!("Game.resume('{start}', {played:?}, {undone:?})")
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduction<'py, ResumeArguments>> {
        reduce_to_method(this, "resume", this.get().resume_arguments())
    }
}
