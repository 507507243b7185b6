//! Random-state scrambles. `puzzles.cube.scrambles` wraps this, and documents it.

use puzzle_core::cube::{Scramble, Scrambler};
use puzzle_core::{Activity, Progress};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::Size;
use super::goals::read_pieces;
use super::moves::Moves;
use super::state::cube_object;
use crate::arguments::{Keywords, Number};
use crate::bulk::{self, Queue};
use crate::errors::OrRaise;
use crate::objects::Object;
use crate::rng::SEED;
use crate::watch::{Place, Supervision};

#[pyfunction]
pub(super) fn scrambles<'py>(
    count: Object<'py>,
    size: Size,
    seed: Option<Object<'py>>,
    fmc: bool,
    pieces: Option<Object<'py>>,
    control: Keywords<'_, 'py>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, count): (_, usize) = (count.py(), Number::option("count").read(&count)?);
    let mut scrambler = Scrambler::new().size(size.0).fmc(fmc);
    if let Some(seed) = seed {
        scrambler = scrambler.seed(SEED.read(&seed)?);
    }
    if let Some(pieces) = pieces {
        scrambler = scrambler.pieces(read_pieces(&pieces)?);
    }
    let place = if count > 1 { Place::Apart } else { Place::Here };
    let mut made = Queue::with_capacity(0);
    let outcome = Supervision::read(control)?.run(py, place, |control, reporter| {
        // Progress counts scrambles, and not the nodes of each.
        scrambler.control(control.on_progress(drop)).each(count, |scramble| {
            made.push(scramble);
            reporter.report(Progress::part(Activity::Searching, made.len() as u64, count as u64));
        })
    });
    outcome?.or_raise()?;
    let record = |scramble: Scramble| {
        let turns = Moves::of(scramble.turns().iter().copied());
        make!(py, "puzzles.cube", "Scramble", turns, cube_object(py, scramble.cube())?)
    };
    bulk::list(py, made, record)
}
