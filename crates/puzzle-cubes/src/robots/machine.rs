//! A robot in numbers.

use alloc::vec;
use alloc::vec::Vec;

use super::planner::Planner;
use super::rotation::Rotation;
use super::steps::write_steps;
use super::transition::{MAX_STATES, Pose, Transition};
use crate::model::{AxisTurn, Face, Move, Moves};
use crate::solvers::common::Constraints;

/// One thing that a robot can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// The state in which it can be done.
    pub from: u8,
    /// The state after it.
    pub to: u8,
    /// What it does to the cube, as the robot sees it.
    pub moves: Moves,
    /// How long it takes: at least 1.
    pub cost: u64,
}

/// A state machine whose actions move a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub(crate) actions: Vec<Action>,
    pub(crate) start: u8,
    pub(crate) ends: Vec<u8>,
    /// With those between the transitions of one action.
    pub(crate) states: usize,
    /// In the order of the states that they leave.
    pub(crate) transitions: Vec<Transition<u64>>,
    /// Those that it can get to, nearest first.
    pub(crate) poses: Vec<Pose>,
}

impl Machine {
    /// The machine with this many states, unless they or the actions are too many.
    pub fn new(mut states: usize, start: u8, ends: Vec<u8>, actions: Vec<Action>) -> Option<Self> {
        let mut transitions = Vec::new();
        for (number, Action { from, to, moves, cost }) in actions.iter().enumerate() {
            let add = |transition| transitions.push(transition);
            Transition::split(
                number.try_into().ok()?,
                [*from, *to],
                moves,
                *cost,
                &mut states,
                add,
            )?;
        }
        transitions.sort_by_key(|transition| transition.from);
        (states <= MAX_STATES).then(|| {
            let machine = Self { actions, start, ends, states, transitions, poses: Vec::new() };
            Self { poses: machine.find_poses(), ..machine }
        })
    }

    /// The numbers of the cheapest actions that make the turns of `moves`, if any do.
    pub fn plan(&self, moves: &[Move]) -> Option<Vec<usize>> {
        let mut steps = vec![AxisTurn::default(); moves.len()];
        let count = write_steps(moves.iter().copied(), &mut steps)?;
        self.plan_steps(&steps[..count])
    }

    /// The faces of the cube as first held that it can ever turn.
    pub fn faces(&self) -> Vec<Face> {
        let mut is_turned = [false; 6];
        for (pose, transition) in self.reachable() {
            for turn in transition.step_on_cube(pose.rotation).into_iter().flat_map(AxisTurn::turns)
            {
                is_turned[turn.face as usize] = true;
            }
        }
        Face::ALL.into_iter().filter(|&face| is_turned[face as usize]).collect()
    }

    /// What two-phase search must keep to for it: it can leave out one face.
    pub fn constraints(&self) -> Constraints {
        let faces = self.faces();
        let without = Face::ALL.into_iter().find(|face| !faces.contains(face));
        Constraints { without, ..Constraints::NONE }
    }

    /// The number of an action whose state it can never get to, if there is one.
    pub fn unreached_action(&self) -> Option<usize> {
        let mut is_reached = [false; MAX_STATES];
        for pose in &self.poses {
            is_reached[usize::from(pose.state)] = true;
        }
        self.actions.iter().position(|action| !is_reached[usize::from(action.from)])
    }

    /// Whether any actions lead from the start to an end.
    pub fn can_end(&self) -> bool {
        self.end_poses().next().is_some()
    }

    pub(crate) fn plan_steps(&self, steps: &[AxisTurn]) -> Option<Vec<usize>> {
        let planner = Planner::new(&self.transitions, self.states);
        let (mut room, mut plan) = (vec![0; planner.room_for(steps.len())], Vec::new());
        let is_end = |state| self.ends.contains(&state);
        planner.plan(steps, self.start, is_end, &mut room, |action| plan.push(action))?;
        Some(plan)
    }

    /// What the actions with these numbers cost.
    pub fn cost(&self, plan: &[usize]) -> u64 {
        plan.iter().map(|&action| self.actions[action].cost).sum()
    }

    pub(crate) fn start_pose(&self) -> Pose {
        Pose { state: self.start, rotation: Rotation::NONE }
    }

    /// The poses in which it can stop.
    pub(crate) fn end_poses(&self) -> impl Iterator<Item = Pose> {
        self.poses.iter().copied().filter(|pose| self.ends.contains(&pose.state))
    }

    /// Each transition from each pose that it can get to. The pose is the start, or comes after an
    /// earlier one of these.
    pub(crate) fn reachable(&self) -> impl Iterator<Item = (Pose, &Transition<u64>)> {
        self.poses.iter().flat_map(|&pose| self.leaving(pose.state).map(move |it| (pose, it)))
    }

    fn find_poses(&self) -> Vec<Pose> {
        let mut poses = vec![self.start_pose()];
        let mut is_seen = vec![false; self.states * Rotation::COUNT];
        is_seen[poses[0].index()] = true;
        let mut next = 0;
        while let Some(&Pose { state, rotation }) = poses.get(next) {
            let onward = self.leaving(state).map(|transition| transition.pose_after(rotation));
            poses.extend(
                onward.filter(|pose| !core::mem::replace(&mut is_seen[pose.index()], true)),
            );
            next += 1;
        }
        poses
    }

    fn leaving(&self, state: u8) -> impl Iterator<Item = &Transition<u64>> {
        let first = self.transitions.partition_point(|transition| transition.from < state);
        self.transitions[first..].iter().take_while(move |transition| transition.from == state)
    }
}
