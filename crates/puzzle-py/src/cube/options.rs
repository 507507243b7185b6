//! The keywords of a solve.

use std::mem::take;

use puzzle_core::cube::search::default_length;
use puzzle_core::cube::{Metric, Options, Turn};
use pyo3::prelude::*;

use super::goals::read_goal;
use super::stickers::read_cube;
use crate::arguments::{self, Keywords, Number, each_keyword, named};
use crate::objects::Object;
use crate::watch::{Place, Supervision};

const KEYWORDS: &[&str] = &[
    "max_length",
    "optimal",
    "count",
    "to",
    "metric",
    "without",
    "goal",
    "method",
    "memory",
    "rank_by",
];

/// What a call asks for.
pub(super) struct Request {
    pub(super) options: Options,
    pub(super) supervision: Supervision,
    /// An everyday solve is too brief to start a thread for.
    pub(super) place: Place,
}

impl Request {
    pub(super) fn read(keywords: Keywords<'_, '_>) -> PyResult<Self> {
        let mut request = Self {
            options: Options::new(),
            supervision: Supervision::default(),
            place: Place::Here,
        };
        let known = [KEYWORDS, Supervision::KEYWORDS];
        each_keyword(keywords, &known, |name, value| request.set(name, value))?;
        Ok(request)
    }

    fn set(&mut self, name: &str, value: &Object<'_>) -> PyResult<()> {
        let (options, number) = (take(&mut self.options), Number::option(name));
        let mut is_brief =
            matches!(name, "to" | "method" | "threads" | "on_progress" | "stop_when");
        self.options = match name {
            "max_length" => {
                let length = number.read(value)?;
                is_brief = length >= default_length(Metric::Htm, None);
                options.max_length(length)
            }
            "optimal" => {
                is_brief = !value.is_truthy()?;
                options.optimal(!is_brief)
            }
            "count" => options.count(number.read(value)?),
            "to" => options.to(read_cube(value, None)?),
            "metric" => options.metric(named(value)?),
            "without" => options.without(named(value)?),
            "goal" => options.goal(read_goal(value)?),
            "method" => options.method(named(value)?),
            "memory" => options.memory(arguments::memory(value)?),
            "rank_by" => {
                // Asked once for each turn, so that the search never needs the GIL.
                let cost = |turn: &Turn| value.call1((turn.to_string(),))?.extract();
                let costs: Vec<f64> = Turn::ALL.iter().map(cost).collect::<PyResult<_>>()?;
                options.rank_by(move |turn| costs[turn.index()])
            }
            _ => self.supervision.set(name, value).map(|()| options)?,
        };
        if !is_brief {
            self.place = Place::Apart;
        }
        Ok(())
    }
}
