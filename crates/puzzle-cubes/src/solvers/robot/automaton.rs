//! A robot as an automaton that reads steps, so that each sequence has one path.
//!
//! The same steps can leave a robot in several poses, and which is best depends on what follows. So
//! a state here is a set of poses, each with what it costs beyond the cheapest. It is seen as the
//! robot sees the cube in that cheapest pose, which makes 24 times fewer states.
//!
//! Its costs are not exact, since only the best poses are kept. They only order the search.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use puzzle_base::{Halt, Meter};

use super::step_costs::{Poses, StepCosts};
use crate::model::AxisTurn;
use crate::robots::{Pose, Rotation};

/// The poses that a state keeps. A third makes ten times the states, for a tenth more good solutions.
const POSES: usize = 2;
/// Past this many states, a new one keeps only its cheapest pose.
const MAX_STATES: usize = 500;
/// A pose's extra cost is rounded to this part of a step's.
const GRAINS: u64 = 6;

/// A state, and the rotation from the cube as that state sees it to the cube being searched.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) state: u16,
    pub(super) frame: Rotation,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) cost: u64,
    /// The cost of the cheapest edge that can follow.
    pub(super) next_cost: u64,
    /// The state after it, and the rotation from the view of that state back to the view before.
    next: Position,
    step: AxisTurn,
}

pub(super) struct Automaton {
    /// By state, cheapest first. None is on the axis of the step before.
    edges: Vec<Vec<Edge>>,
    /// About what a step costs in a cheap sequence.
    pub(super) usual_cost: u64,
}

impl Edge {
    /// Its step on the cube being searched, and the position after it.
    #[inline(always)]
    pub(super) fn follow(&self, from: Position) -> (AxisTurn, Position) {
        (
            from.frame.step(self.step),
            Position { frame: self.next.frame.then(from.frame), ..self.next },
        )
    }
}

impl Automaton {
    /// The automaton whose state 0 is any of the poses `starts`.
    pub(super) fn new(
        costs: &StepCosts,
        starts: impl IntoIterator<Item = Pose>,
        meter: &Meter,
    ) -> Result<Self, Halt> {
        // Each state with the axis of the step before it.
        let mut states = Vec::from([(starts.into_iter().map(|pose| (pose, 0)).collect(), None)]);
        let mut numbers = BTreeMap::<(Poses, Option<usize>), u16>::new();
        let mut edges = Vec::<Vec<Edge>>::new();
        let usual_cost = costs.usual();
        while let Some((poses, last_axis)) = states.get(edges.len()).cloned() {
            meter.check()?;
            let mut own = Vec::new();
            for step in AxisTurn::all().filter(|step| Some(step.axis()) != last_axis) {
                let after = costs.after(&poses, step);
                let Some(&(cheapest, cost)) = after.first() else { continue };
                let frame = cheapest.rotation.inverse();
                // Before the second step, poses may tie because the start did not tell them apart.
                let ties = after.iter().filter(|it| it.1 == cost && last_axis.is_none()).count();
                let key = |count| {
                    let kept = &after[..after.len().min(count)];
                    (simplified(kept, frame, usual_cost), Some(cheapest.rotation.step(step).axis()))
                };
                let key = Some(key(POSES.max(ties)))
                    .filter(|key| states.len() < MAX_STATES || numbers.contains_key(key))
                    .unwrap_or_else(|| key(1));
                let state = *numbers.entry(key).or_insert_with_key(|key| {
                    states.push(key.clone());
                    states.len() as u16 - 1
                });
                own.push(Edge { cost, next_cost: 0, next: Position { state, frame }, step });
            }
            own.sort_by_key(|edge| edge.cost);
            edges.push(own);
        }

        let cheapest: Vec<_> = edges.iter().map(|own| own.first().map(|it| it.cost)).collect();
        for edge in edges.iter_mut().flatten() {
            edge.next_cost = cheapest[usize::from(edge.next.state)].unwrap_or(u64::MAX);
        }
        Ok(Self { edges, usual_cost })
    }

    #[inline(always)]
    pub(super) fn edges(&self, at: Position) -> &[Edge] {
        &self.edges[usize::from(at.state)]
    }

    /// The costs to walk after `costs`, unless no node is `beyond` them. Each range has about twice
    /// the nodes of the one before.
    pub(super) fn next_range(&self, costs: &Range<u64>, beyond: u64) -> Option<Range<u64>> {
        let end = costs.end + self.usual_cost / 3;
        (beyond < u64::MAX).then(|| costs.end..end.max(beyond + 1))
    }
}

/// `poses` as the first of them sees the cube, with rounded costs beyond its own. `frame` undoes its
/// rotation. Those that cost a whole step more are left out.
fn simplified(poses: &[(Pose, u64)], frame: Rotation, usual_cost: u64) -> Poses {
    let grain = usual_cost.div_ceil(GRAINS);
    let simplify = |&(pose, cost): &(Pose, u64)| {
        let extra = Some(cost - poses[0].1).filter(|&extra| extra <= usual_cost)?;
        Some((
            Pose { rotation: frame.then(pose.rotation), ..pose },
            (extra + grain / 2) / grain * grain,
        ))
    };
    let mut poses: Poses = poses.iter().filter_map(simplify).collect();
    poses.sort_unstable();
    poses
}
