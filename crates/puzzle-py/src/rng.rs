//! Seeds and generators.

use puzzle_core::system;
use pyo3::prelude::*;

use crate::arguments::Number;
use crate::objects::Object;

pub(crate) const SEED: Number<'_> = Number { kind: "bad_seed", ..Number::option("the seed") };

/// A generator that gives the same numbers on every platform. Pass it as a `seed`.
#[pyclass(module = "puzzles")]
pub(crate) struct Rng(puzzle_core::Rng);

#[pymethods]
impl Rng {
    #[new]
    #[pyo3(signature = (seed=None))]
    fn new(seed: Option<Object<'_>>) -> PyResult<Self> {
        with_rng(seed, |rng| Self(rng.clone()))
    }

    /// The next 64 bits.
    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number below `bound`.
    fn below(&mut self, bound: Object<'_>) -> PyResult<usize> {
        Ok(self.0.below(Number::option("the bound").read(&bound)?))
    }
}

/// Lends `draw` the generator that a `seed` argument stands for: a number, an `Rng` or nothing.
pub(crate) fn with_rng<R>(
    seed: Option<Object<'_>>,
    draw: impl FnOnce(&mut puzzle_core::Rng) -> R,
) -> PyResult<R> {
    if let Some(shared) = seed.as_ref().and_then(|seed| seed.cast::<Rng>().ok()) {
        return Ok(draw(&mut shared.try_borrow_mut()?.0));
    }
    Ok(draw(&mut system::rng(seed.map(|seed| SEED.read(&seed)).transpose()?)))
}
