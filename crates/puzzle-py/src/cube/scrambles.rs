//! Random-state scrambles. `puzzles.cube.scrambles` wraps this, and documents it.

use puzzle_core::cube::{Scramble, Scrambler};
use puzzle_core::{Activity, Progress};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::moves::Moves;
use super::piece_set::read_pieces;
use super::size::SizeArgument;
use super::state::cube_object;
use crate::arguments::{IntArgument, Keywords};
use crate::errors::OrRaise;
use crate::large_lists::{self, BackgroundDropQueue};
use crate::pyo3_helpers::Object;
use crate::rng::SEED;
use crate::watch::{Place, Supervision};

#[pyfunction]
pub(super) fn scrambles<'py>(
    count: Object<'py>,
    size: SizeArgument,
    seed: Option<Object<'py>>,
    fmc: bool,
    pieces: Option<Object<'py>>,
    control: Keywords<'_, 'py>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, count): (_, usize) = (count.py(), IntArgument::option("count").read(&count)?);
    let mut scrambler = Scrambler::new().size(size.0).fmc(fmc);
    if let Some(seed) = seed {
        scrambler = scrambler.seed(SEED.read(&seed)?);
    }
    if let Some(pieces) = pieces {
        scrambler = scrambler.pieces(read_pieces(&pieces)?);
    }
    let place = if count > 1 { Place::Apart } else { Place::Here };
    let mut made = BackgroundDropQueue::with_capacity(0);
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
        call_python!(py, "puzzles.cube", "Scramble", turns, cube_object(py, scramble.cube())?)
    };
    large_lists::collect(py, made, record)
}
