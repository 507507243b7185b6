//! A robot as an automaton that reads steps, so that each sequence has one path and one cost.
//!
//! The same steps can leave a robot in several poses, and which is best depends on what follows. So
//! a state here is a set of poses, each with what it costs beyond the cheapest. It is seen as the
//! robot sees the cube in that cheapest pose, which makes 24 times fewer states.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use super::step_costs::{Poses, StepCosts};
use crate::model::AxisTurn;
use crate::robots::{Pose, Rotation};

/// Past this many states, a new one keeps only its cheapest pose. Costs may then be too high.
const MAX_EXACT_STATES: usize = 1000;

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
    /// By state: the cost of stopping there.
    endings: Vec<Option<u64>>,
    /// About what a step costs in a cheap sequence.
    pub(super) usual_cost: u64,
}

impl Edge {
    /// Its step on the cube being searched, and the position after it.
    #[inline(always)]
    pub(super) fn follow(&self, from: Position) -> (AxisTurn, Position) {
        (from.frame.step(self.step), Position { frame: self.next.frame.then(from.frame), ..self.next })
    }
}

impl Automaton {
    /// The automaton whose state 0 is any of the poses `starts`.
    pub(super) fn new(
        costs: &StepCosts,
        starts: impl IntoIterator<Item = Pose>,
        ends: &[u8],
        meter: &Meter,
    ) -> Result<Self, Halt> {
        // Each state with the axis of the step before it.
        let mut states = Vec::from([(starts.into_iter().map(|pose| (pose, 0)).collect(), None)]);
        let mut numbers = BTreeMap::<(Poses, Option<usize>), u16>::new();
        let (mut edges, mut endings) = (Vec::<Vec<Edge>>::new(), Vec::new());
        while let Some((poses, last_axis)) = states.get(edges.len()).cloned() {
            meter.check()?;
            let mut own = Vec::new();
            for step in AxisTurn::all().filter(|step| Some(step.axis()) != last_axis) {
                let after = costs.after(&poses, step);
                let Some(&(cheapest, cost)) = after.first() else { continue };
                let frame = cheapest.rotation.inverse();
                let mut key = (relative(&after, frame, cost), Some(cheapest.rotation.step(step).axis()));
                if states.len() >= MAX_EXACT_STATES && !numbers.contains_key(&key) {
                    key.0 = relative(&after[..1], frame, cost);
                }
                let state = *numbers.entry(key).or_insert_with_key(|key| {
                    states.push(key.clone());
                    states.len() as u16 - 1
                });
                own.push(Edge { cost, next_cost: 0, next: Position { state, frame }, step });
            }
            own.sort_by_key(|edge| edge.cost);
            edges.push(own);
            endings.push(costs.to_end(&poses, ends));
        }

        let cheapest: Vec<_> = edges.iter().map(|own| own.first().map(|it| it.cost)).collect();
        for edge in edges.iter_mut().flatten() {
            edge.next_cost = cheapest[usize::from(edge.next.state)].unwrap_or(u64::MAX);
        }
        let mut usual: Vec<_> = edges.iter().filter_map(|own| own.iter().take(6).next_back()).collect();
        usual.sort_unstable_by_key(|edge| edge.cost);
        let usual_cost = usual.get(usual.len() / 2).map_or(1, |edge| edge.cost);
        Ok(Self { edges, endings, usual_cost })
    }

    #[inline(always)]
    pub(super) fn edges(&self, at: Position) -> &[Edge] {
        &self.edges[usize::from(at.state)]
    }

    /// What it costs to make `steps` from the start and then stop, if that can be done.
    pub(super) fn cost(&self, steps: &[AxisTurn]) -> Option<u64> {
        let start = (Position { state: 0, frame: Rotation::NONE }, 0);
        let (end, cost) = steps.iter().try_fold(start, |(at, cost), &step| {
            let edge = self.edges(at).iter().find(|edge| edge.follow(at).0 == step)?;
            Some((edge.follow(at).1, cost + edge.cost))
        })?;
        Some(cost + self.endings[usize::from(end.state)]?)
    }
}

/// `poses` in a fixed order, less `base` in cost, for a cube that `frame` turns to the one they hold.
fn relative(poses: &[(Pose, u64)], frame: Rotation, base: u64) -> Poses {
    let turned = |pose: Pose| Pose { rotation: frame.then(pose.rotation), ..pose };
    let mut poses: Poses = poses.iter().map(|&(pose, cost)| (turned(pose), cost - base)).collect();
    poses.sort_unstable();
    poses
}
