use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Case, CaseSet};
use crate::Diagnostic;
use crate::cube::{MoveSet, Solution, SolveError};
use crate::json::writer::{JsonObject, json_list};

/// Algorithms for the cases of one set.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// The set.
    pub set: CaseSet,
    /// The moves that were allowed.
    pub moves: MoveSet,
    /// One for each case, unless the work was stopped.
    pub rows: Vec<Row>,
}

/// A case and its algorithms.
#[derive(Debug)]
#[non_exhaustive]
pub struct Row {
    /// The case.
    pub case: Case,
    /// The easiest first.
    pub algorithms: Vec<Algorithm>,
    /// Why there are none, such as that the moves cannot solve this case.
    pub error: Option<SolveError>,
}

/// Moves that solve the cube of a case, with any turns of the top before and after them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Algorithm {
    /// The moves.
    pub solution: Solution,
    /// How hard they are to make, the free turns aside. Less is easier.
    pub ease: f64,
}

impl Sheet {
    /// A JSON list of its rows.
    pub fn to_json(&self) -> String {
        json_list(self.rows.iter().map(Row::to_json))
    }

    /// A web page that needs no other file, with a picture of each case.
    pub fn to_html(&self) -> String {
        super::html::Page(self).to_string()
    }
}

impl Row {
    /// A JSON object with `case`, `stickers`, `visible`, `algorithms` and, if there are none, `reason`.
    pub fn to_json(&self) -> String {
        let algorithm = |Algorithm { solution, ease }: &Algorithm| {
            JsonObject::new()
                .text("solution", solution)
                .value("auf", solution.auf_json())
                .value("length", solution.length())
                .value("ease", ease)
        };
        let object = JsonObject::new()
            .text("case", self.case.name())
            .text("stickers", self.case.cube())
            .text("visible", self.case.stickers())
            .value("algorithms", json_list(self.algorithms.iter().map(algorithm)));
        let reason = |error: &SolveError| {
            JsonObject::new().text("kind", error.kind()).text("message", error)
        };
        self.error
            .iter()
            .fold(object, |object, error| object.value("reason", reason(error)))
            .to_string()
    }
}
