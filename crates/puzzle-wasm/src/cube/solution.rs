//! Solutions and sheets of algorithms, as plain data.

use puzzle_core::Diagnostic;
use puzzle_core::cube::algs::{Algorithm, Row, Sheet};
use puzzle_core::cube::layers::{Stage, Step};
use puzzle_core::cube::{Size, Solution};
use wasm_bindgen::prelude::*;

use super::moves::moves_text;
use super::robot::plan_record;
use crate::output::list;

pub(super) fn solution_record(solution: &Solution, size: Size) -> JsValue {
    record! {
        turns: moves_text(solution),
        moves: solution.moves().to_string(),
        length: solution.length(),
        optimal: solution.is_optimal(),
        metric: solution.metric().name(),
        size: size.width(),
        lowerBound: solution.lower_bound(),
        cutShort: solution.was_cut_short(),
        stages: list(solution.stages().iter().map(stage_record)),
        auf: list(solution.auf().map(|turn| turn.map(|it| it.to_string()))),
        cost: solution.cost(),
        goal: solution.goal().map(|goal| goal.to_string()),
        plan: solution.plan().map(plan_record),
        scheme: solution.scheme().map(|scheme| scheme.to_string()),
    }
}

pub(super) fn stage_record(stage: &Stage) -> JsValue {
    let steps = list(stage.steps().iter().map(step_record));
    record! { name: stage.name(), purpose: stage.purpose(), steps: steps }
}

fn step_record(step: &Step) -> JsValue {
    record! {
        look: step.look(),
        why: step.why(),
        sequence: step.sequence(),
        turns: moves_text(step.turns()),
        moves: step.moves().to_string(),
    }
}

pub(super) fn sheet_record(sheet: &Sheet) -> JsValue {
    record! {
        set: sheet.set.name(),
        moves: sheet.moves.to_string(),
        cases: list(sheet.rows.iter().map(case_record)),
        json: sheet.to_json(),
        html: sheet.to_html(),
    }
}

fn case_record(Row { case, algorithms, error, .. }: &Row) -> JsValue {
    let algorithm = |it: &Algorithm| {
        record! { solution: solution_record(&it.solution, Size::Three), ease: it.ease }
    };
    record! {
        name: case.name(),
        cube: case.cube().to_string(),
        algorithms: list(algorithms.iter().map(algorithm)),
        reason: error.as_ref().map(Diagnostic::kind),
        svg: case.svg(),
    }
}
