//! The moves that a search may make, and in what order.

use alloc::vec::Vec;

use crate::model::{AxisTurn, Face, Metric};

#[derive(Debug)]
pub(super) struct GoalStep {
    pub(super) turn: AxisTurn,
    pub(super) cost: u8,
    /// The steps that may come next, so that each sequence is written in one way only.
    pub(super) followers: Vec<usize>,
}

pub(super) fn allowed(metric: Metric, without: Option<Face>) -> Vec<GoalStep> {
    let axial = matches!(metric, Metric::Axial | Metric::AxialQtm);
    let turns: Vec<_> = AxisTurn::all()
        .filter(|turn| axial || turn.turns().count() == 1)
        .filter(|turn| turn.turns().all(|part| Some(part.face) != without))
        .collect();
    let may_follow = |turn: AxisTurn, next: AxisTurn| {
        let near_then_far = turn.quarters()[1] == 0 && next.quarters()[0] == 0;
        turn.axis() != next.axis() || (!axial && near_then_far)
    };
    let step = |&turn: &AxisTurn| GoalStep {
        turn,
        cost: metric.cost(turn),
        followers: (0..turns.len()).filter(|&next| may_follow(turn, turns[next])).collect(),
    };
    turns.iter().map(step).collect()
}
