//! What it costs a robot to make one step, from each of its states.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use puzzle_base::{Activity, Halt, Meter, Progress};

use crate::model::AxisTurn;
use crate::robots::{Pose, Rotation, Transition};

/// The nodes that are searched from all states together. That is every one for up to 15 states. A
/// larger robot loses its dearest ways to make a step.
const MAX_NODES: usize = 250_000;

/// Poses that a robot may be in, each with what it cost to get there.
pub(super) type Poses = Vec<(Pose, u64)>;

pub(super) struct StepCosts {
    /// The transitions from each state.
    leaving: Vec<Vec<Transition<u64>>>,
    /// By state and step, from a pose with no rotation: the poses as the step's last turn ends.
    after: Vec<[Poses; AxisTurn::COUNT]>,
    /// By state: the poses that actions with no turn lead to, itself among them.
    regrips: Vec<Poses>,
}

impl StepCosts {
    pub(super) fn new(
        states: usize,
        transitions: impl IntoIterator<Item = Transition<u64>>,
        meter: &Meter,
    ) -> Result<Self, Halt> {
        let mut costs =
            Self { leaving: vec![Vec::new(); states], after: Vec::new(), regrips: Vec::new() };
        for transition in transitions {
            costs.leaving[usize::from(transition.from)].push(transition);
        }
        let mut after = Vec::new();
        for state in (0..states).map(|state| state as u8) {
            meter.check()?;
            meter.budget().report(Progress::part(Activity::Building, state.into(), states as u64));
            let mut by_step = core::array::from_fn(|_| Poses::new());
            for (step, pose, cost) in costs.explore(state, true).take(MAX_NODES / states) {
                if let Some(step) = step {
                    by_step[step.index()].push((pose, cost));
                }
            }
            after.push(by_step);
            let regrips = costs.explore(state, false).map(|(_, pose, cost)| (pose, cost)).collect();
            costs.regrips.push(regrips);
        }
        costs.after = after.into_iter().map(|row| row.map(|it| costs.needed(it))).collect();
        Ok(costs)
    }

    /// The poses after `step`, from any of `poses`.
    pub(super) fn after(&self, poses: &Poses, step: AxisTurn) -> Poses {
        let onward = poses.iter().flat_map(|&(Pose { state, rotation }, so_far)| {
            let ways = &self.after[usize::from(state)][rotation.step(step).index()];
            ways.iter().map(move |&(pose, cost)| (from(rotation, pose), so_far + cost))
        });
        self.needed(onward.collect())
    }

    /// About what a step costs in a cheap sequence.
    pub(super) fn usual(&self) -> u64 {
        let sixth_cheapest = self.after.iter().filter_map(|by_step| {
            let mut costs: Vec<_> = by_step.iter().filter_map(|it| Some(it.first()?.1)).collect();
            costs.sort_unstable();
            costs.into_iter().take(6).next_back()
        });
        let mut costs: Vec<_> = sixth_cheapest.collect();
        costs.sort_unstable();
        costs.get(costs.len() / 2).copied().unwrap_or(1)
    }

    /// The least cost of making `steps` from `start` and stopping in one of `ends`, if below `limit`.
    pub(super) fn total(
        &self,
        steps: &[AxisTurn],
        start: Pose,
        ends: &[u8],
        limit: u64,
    ) -> Option<u64> {
        let poses = steps.iter().try_fold(Poses::from([(start, 0)]), |poses, &step| {
            Some(self.after(&poses, step)).filter(|it| it.first().is_some_and(|it| it.1 < limit))
        })?;
        let onward = poses.iter().flat_map(|&(pose, so_far)| {
            let regrips = self.regrips[usize::from(pose.state)].iter();
            regrips.filter(|(end, _)| ends.contains(&end.state)).map(move |(_, cost)| so_far + cost)
        });
        onward.min().filter(|&cost| cost < limit)
    }

    /// `poses`, cheapest first, without those that a cheaper one can regrip to at no loss.
    fn needed(&self, mut poses: Poses) -> Poses {
        poses.sort_unstable_by_key(|&(pose, cost)| (cost, pose));
        let Some(&(_, dearest)) = poses.last() else { return poses };
        let mut by_regrip = vec![u64::MAX; self.leaving.len() * Rotation::COUNT];
        poses.retain(|&(pose, cost)| {
            let is_needed = cost < by_regrip[pose.index()];
            let regrips = self.regrips[usize::from(pose.state)].iter();
            for &(other, more) in regrips.take_while(|it| is_needed && cost + it.1 <= dearest) {
                let known = &mut by_regrip[from(pose.rotation, other).index()];
                *known = (cost + more).min(*known);
            }
            is_needed
        });
        poses
    }

    /// Dijkstra's search from `state`: each pose with its cost, cheapest first. If it `may_turn`, a pose
    /// comes again with each turn of one axis.
    fn explore(
        &self,
        state: u8,
        may_turn: bool,
    ) -> impl Iterator<Item = (Option<AxisTurn>, Pose, u64)> {
        let poses = self.leaving.len() * Rotation::COUNT;
        let index = move |made: Option<AxisTurn>, pose: Pose| {
            made.map_or(0, |step| step.index() + 1) * poses + pose.index()
        };
        let start = Pose { state, rotation: Rotation::NONE };
        let mut known = vec![u64::MAX; poses * if may_turn { AxisTurn::COUNT + 1 } else { 1 }];
        known[index(None, start)] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, None, start))]);
        iter::from_fn(move || {
            let mut cheapest = iter::from_fn(|| queue.pop());
            let Reverse((cost, made, pose)) =
                cheapest.find(|&Reverse((cost, made, pose))| cost == known[index(made, pose)])?;
            let leaving = self.leaving[usize::from(pose.state)].iter();
            for transition in leaving.filter(|it| may_turn || it.step.is_none()) {
                let made = match (made, transition.step_on_cube(pose.rotation)) {
                    (Some(made), Some(step)) if made.axis() != step.axis() => continue,
                    (Some(made), Some(step)) if made == step.inverse() => continue,
                    (Some(made), Some(step)) => made.merge(step),
                    (made, step) => made.or(step),
                };
                let (pose, cost) = (transition.pose_after(pose.rotation), cost + transition.cost);
                if cost < known[index(made, pose)] {
                    known[index(made, pose)] = cost;
                    queue.push(Reverse((cost, made, pose)));
                }
            }
            Some((made, pose, cost))
        })
    }
}

/// `pose`, which was reached from no rotation, as it is when reached from `rotation`.
fn from(rotation: Rotation, pose: Pose) -> Pose {
    Pose { rotation: rotation.then(pose.rotation), ..pose }
}
