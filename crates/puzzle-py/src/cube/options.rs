//! The keywords of a solve.

use std::mem::take;

use puzzle_core::cube::search::default_length;
use puzzle_core::cube::{Metric, Options, Turn};
use pyo3::prelude::*;

use super::goal::read_goal;
use super::input::read_input;
use crate::arguments::{self, IntArgument, Keywords, each_keyword, name_option, parse_str};
use crate::pyo3_helpers::Object;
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
        // Last, since the other options say which turns there are.
        let cost = keywords.map(|all| all.get_item("rank_by")).transpose()?.flatten();
        if let Some(cost) = cost.filter(|cost| !cost.is_none()) {
            request.rank_by(&cost).map_err(|error| name_option(cost.py(), "rank_by", error))?;
        }
        Ok(request)
    }

    /// Asks `cost` once for each turn, so that the search never needs the GIL.
    fn rank_by(&mut self, cost: &Object<'_>) -> PyResult<()> {
        let mut costs = [0.0; Turn::ALL.len()];
        for turn in self.options.turns() {
            costs[turn.index()] = cost.call1((turn.to_string(),))?.extract()?;
        }
        self.options = take(&mut self.options).rank_by(move |turn| costs[turn.index()]);
        Ok(())
    }

    fn set(&mut self, name: &str, value: &Object<'_>) -> PyResult<()> {
        let (options, number) = (take(&mut self.options), IntArgument::option(name));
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
            "to" => options.to(read_input(value)?),
            "metric" => options.metric(parse_str(value)?),
            "without" => options.without(parse_str(value)?),
            "goal" => options.goal(read_goal(value)?),
            "method" => options.method(parse_str(value)?),
            "memory" => options.memory(arguments::memory(value)?),
            "rank_by" => options,
            _ => self.supervision.set(name, value).map(|()| options)?,
        };
        if !is_brief {
            self.place = Place::Apart;
        }
        Ok(())
    }
}
