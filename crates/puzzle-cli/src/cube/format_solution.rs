//! A cube's solution as text.

use puzzle_core::cube::{Moves, Options, Solution};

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
