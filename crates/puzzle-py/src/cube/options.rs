//! The keywords of a solve.

use puzzle_core::cube::{Options, Turn};
use pyo3::prelude::*;

use crate::keywords::{Keywords, read_options, with_function};
use crate::long_call::{LongCall, ON_PROGRESS, STOP_WHEN};
use crate::pyo3_helpers::Object;

const RANK_BY: &str = "rank_by";

pub(super) fn read_solve(keywords: Keywords<'_, '_>) -> PyResult<LongCall<Options>> {
    let mut options: Options = read_options(keywords, &[RANK_BY, ON_PROGRESS, STOP_WHEN])?;
    if let Some(costs) = with_function(keywords, RANK_BY, |cost| costs_of_turns(&options, cost))? {
        options = options.rank_by(move |turn| costs[turn.index()]);
    }
    LongCall::new(options, keywords)
}

/// Asks `cost` once for each turn that may be made, so that the search never needs the GIL.
fn costs_of_turns(options: &Options, cost: &Object<'_>) -> PyResult<[f64; Turn::ALL.len()]> {
    let mut costs = [0.0; Turn::ALL.len()];
    for turn in options.turns() {
        costs[turn.index()] = cost.call1((turn.to_string(),))?.extract()?;
    }
    Ok(costs)
}
