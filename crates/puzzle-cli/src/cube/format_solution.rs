//! A cube's solution as text and as JSON.

use puzzle_core::cube::goals::PieceSet;
use puzzle_core::cube::{Layers, Moves, Options, Solution};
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

/// The face and the slot of each solution, if the goal left the search a choice.
///
/// In a batch that is said only where the face is not the one that was written.
pub(super) fn choice(solutions: &[Solution], options: &Options, is_batch: bool) -> Option<String> {
    let asked = options.get_goal().filter(|goal| !is_batch || goal.face().is_none())?;
    let met: Vec<_> = solutions.iter().filter_map(Solution::goal).collect();
    let names = || met.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    met.iter().any(|&goal| goal != asked).then(|| format!("solves {}", names()))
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
    if solution.moves().iter().any(|step| step.layers() != Layers::Face) {
        fields["turns"] = solution.iter().collect::<Moves>().to_string().into();
    }
    if solution.auf() != [None; 2] {
        fields["auf"] = solution
            .auf()
            .iter()
            .map(|turn| turn.map(|it| it.to_string()).unwrap_or_default())
            .collect();
    }
    if let Some(cost) = solution.cost() {
        fields["cost"] = cost.into();
    }
    if let Some((goal, face)) = solution.goal().and_then(|goal| Some((goal, goal.face()?))) {
        fields["face"] = face.to_string().into();
        if goal.slots() != PieceSet::NONE {
            fields["slot"] = goal.slots().to_string().into();
        }
    }
    if !solution.stages().is_empty() {
        let stages = solution.stages().iter().map(|stage| {
            let moves = stage.turns().collect::<Moves>().to_string();
            json!({ "name": stage.name(), "moves": moves, "purpose": stage.purpose() })
        });
        fields["stages"] = stages.collect();
    }
    fields
}
