//! Parts of the cube to solve or to scramble.

use std::hash::{Hash, Hasher};

use puzzle_core::cube::{Face, goals};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::state::{Cube, cube_object};
use crate::arguments::{Named, named};
use crate::objects::{Object, Recipe, by_class, by_method, quoted};
use crate::rng::with_rng;

/// A set of edges and corners, each named by the place where it belongs, as in `UF DFR`.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PieceSet(goals::PieceSet);

/// A `PieceSet` or its text.
pub(super) fn read_pieces(given: &Object<'_>) -> PyResult<goals::PieceSet> {
    given.cast::<PieceSet>().map_or_else(|_| named(given), |pieces| Ok(pieces.get().0))
}

#[pymethods]
impl PieceSet {
    #[classattr]
    const NONE: Self = Self(goals::PieceSet::NONE);
    #[classattr]
    const EDGES: Self = Self(goals::PieceSet::EDGES);
    #[classattr]
    const CORNERS: Self = Self(goals::PieceSet::CORNERS);
    #[classattr]
    const ALL: Self = Self(goals::PieceSet::ALL);

    #[new]
    fn new(text: Named<goals::PieceSet>) -> Self {
        Self(text.0)
    }

    /// The four edges and four corners that turn with `face`.
    #[staticmethod]
    fn layer(face: Named<Face>) -> Self {
        Self(goals::PieceSet::layer(face.0))
    }

    /// The pieces of `cube` that are in their place and the right way round.
    #[staticmethod]
    fn solved_in(cube: &Bound<'_, Cube>) -> Self {
        Self(goals::PieceSet::solved_in(*cube.get().0))
    }

    /// A uniformly random cube among those whose other pieces are all solved.
    #[pyo3(signature = (*, seed=None))]
    fn random_cube<'py>(
        &self,
        py: Python<'py>,
        seed: Option<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        cube_object(py, with_rng(seed, |rng| self.0.random_cube(rng))?)
    }

    fn __contains__(&self, other: Object<'_>) -> PyResult<bool> {
        Ok(self.0.contains(read_pieces(&other)?))
    }

    fn __or__(&self, other: Object<'_>) -> PyResult<Self> {
        Ok(Self(self.0 | read_pieces(&other)?))
    }

    fn __and__(&self, other: Object<'_>) -> PyResult<Self> {
        Ok(Self(self.0 & read_pieces(&other)?))
    }

    fn __ror__(&self, other: Object<'_>) -> PyResult<Self> {
        self.__or__(other)
    }

    fn __rand__(&self, other: Object<'_>) -> PyResult<Self> {
        self.__and__(other)
    }

    fn __invert__(&self) -> Self {
        Self(!self.0)
    }

    fn __bool__(&self) -> bool {
        self.0 != goals::PieceSet::NONE
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("PieceSet({})", quoted(py, self.0)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Recipe<'py, (String,)> {
        by_class(this, (this.get().__str__(),))
    }
}

/// The part of the cube to solve: `cross`, `xcross`, `eo` or `eoline`, with an optional `:FACE`.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
pub(crate) struct Goal {
    goal: goals::Goal,
    /// The solved and the oriented pieces of a goal that has no name.
    pieces: Option<[goals::PieceSet; 2]>,
}

impl PartialEq for Goal {
    fn eq(&self, other: &Self) -> bool {
        self.goal == other.goal
    }
}

impl Hash for Goal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.goal.hash(state);
    }
}

/// A `Goal` or its name.
pub(super) fn read_goal(given: &Object<'_>) -> PyResult<goals::Goal> {
    given.cast::<Goal>().map_or_else(|_| named(given), |goal| Ok(goal.get().goal))
}

#[pymethods]
impl Goal {
    #[new]
    fn new(name: Named<goals::Goal>) -> Self {
        Self { goal: name.0, pieces: None }
    }

    /// The pieces of `solved` are solved, and those of `oriented` are oriented wherever they are.
    #[classmethod]
    #[pyo3(signature = (solved, oriented=None))]
    fn pieces(
        _class: &Bound<'_, PyType>,
        solved: Object<'_>,
        oriented: Option<Object<'_>>,
    ) -> PyResult<Self> {
        let solved = read_pieces(&solved)?;
        let oriented = oriented.as_ref().map(read_pieces).transpose()?.unwrap_or_default();
        Ok(Self { goal: goals::Goal::pieces(solved, oriented), pieces: Some([solved, oriented]) })
    }

    /// Whether `cube` meets this goal.
    fn is_met(&self, cube: &Bound<'_, Cube>) -> bool {
        self.goal.is_met(*cube.get().0)
    }

    fn __str__(&self) -> String {
        self.goal.to_string()
    }

    fn __repr__(&self) -> String {
        match self.pieces {
            Some([solved, oriented]) => format!("Goal.pieces('{solved}', '{oriented}')"),
            None => format!("Goal('{}')", self.goal),
        }
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Recipe<'py, Bound<'py, PyTuple>>> {
        match this.get().pieces {
            Some(sets) => {
                by_method(this, "pieces", PyTuple::new(this.py(), sets.map(|set| set.to_string()))?)
            }
            None => Ok(by_class(this, PyTuple::new(this.py(), [this.get().__str__()])?)),
        }
    }
}
