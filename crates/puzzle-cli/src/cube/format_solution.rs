//! A cube's solution as text and as JSON.

use puzzle_core::cube::{Moves, Solution};
use serde_json::{Value, json};

/// The moves or, for a method with stages, each step on a line with its purpose as a comment.
/// Either way the text reads back as moves.
pub(super) fn with_stages(solution: &Solution) -> String {
    if solution.stages().is_empty() {
        return solution.to_string();
    }
    let mut lines = Vec::new();
    for stage in solution.stages() {
        lines.push(format!("// {}: {}", stage.name(), stage.purpose()));
        let steps = stage.steps().iter();
        lines.extend(
            steps.map(|step| format!("{}  // {}", step.turns().collect::<Moves>(), step.purpose())),
        );
    }
    lines.join("\n")
}

/// An object for each solution. If `numbered`, the reader of a pipe can tell which is the last.
pub(super) fn json_array(solutions: &[Solution], numbered: bool) -> Value {
    let objects = solutions.iter().zip(1..).map(|(solution, number)| {
        let mut fields = json(solution);
        if numbered {
            fields["number"] = number.into();
            fields["count"] = solutions.len().into();
        }
        fields
    });
    objects.collect()
}

fn json(solution: &Solution) -> Value {
    let mut fields = json!({
        "solution": solution.to_string(),
        "length": solution.length(),
        "optimal": solution.is_optimal(),
        "lower_bound": solution.lower_bound(),
        "cut_short": solution.was_cut_short(),
    });
    if !solution.stages().is_empty() {
        let stages = solution.stages().iter().map(|stage| {
            let moves = stage.turns().collect::<Moves>().to_string();
            json!({ "name": stage.name(), "moves": moves, "purpose": stage.purpose() })
        });
        fields["stages"] = stages.collect();
    }
    fields
}
