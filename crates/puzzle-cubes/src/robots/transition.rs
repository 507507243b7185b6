//! The parts of a robot's actions: each turns at most one axis, and then the whole cube.

use super::rotation::Rotation;
use crate::model::{AxisTurn, Move};

/// The most states of a robot, with those between the transitions of one action.
pub const MAX_STATES: usize = 256;

/// A robot's state, and the rotation from the cube as first held to the cube as the robot sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pose {
    pub(crate) state: u8,
    pub(crate) rotation: Rotation,
}

#[cfg(feature = "alloc")]
impl Pose {
    pub(crate) fn index(self) -> usize {
        usize::from(self.state) * Rotation::COUNT + self.rotation.index()
    }
}

/// An action, or one part of an action that turns several axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Transition<C> {
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// As the robot sees it, before the rotation.
    pub(crate) step: Option<AxisTurn>,
    pub(crate) rotation: Rotation,
    pub(crate) cost: C,
    /// The number of the action, if this is its first part. That part has all its cost.
    pub(crate) action: Option<u16>,
}

impl<C: Copy + Default> Transition<C> {
    /// Gives `add` the transitions of the action with this number, states, moves and cost.
    ///
    /// `states` counts the states, and grows by those between the parts. It fails if they come to
    /// more than [`MAX_STATES`].
    pub fn split(
        action: u16,
        [from, to]: [u8; 2],
        moves: impl IntoIterator<Item = Move>,
        cost: C,
        states: &mut usize,
        mut add: impl FnMut(Self),
    ) -> Option<()> {
        let mut part = Self { from, to, cost, action: Some(action), ..Self::default() };
        for next in moves {
            for turn in next.turns() {
                let step = part.rotation.inverse().step(turn.into());
                match part.step {
                    None => part.step = Some(step),
                    Some(own) if own.axis() == step.axis() => part.step = own.merge(step),
                    Some(_) => {
                        let between = u8::try_from(*states).ok()?;
                        *states += 1;
                        add(Self { to: between, ..part });
                        part =
                            Self { from: between, to, step: Some(turn.into()), ..Self::default() };
                    }
                }
            }
            part.rotation = part.rotation.then(next.grip().into());
        }
        add(part);
        Some(())
    }

    /// The pose after this transition, from a pose with `rotation`.
    pub(crate) fn pose_after(&self, rotation: Rotation) -> Pose {
        Pose { state: self.to, rotation: rotation.then(self.rotation) }
    }

    /// Its step as it is named on the cube as first held, from a pose with `rotation`.
    pub(crate) fn step_on_cube(&self, rotation: Rotation) -> Option<AxisTurn> {
        self.step.map(|step| rotation.inverse().step(step))
    }

    /// The transition that undoes this one, at the same cost.
    #[cfg(feature = "alloc")]
    pub(crate) fn reversed(&self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            step: self.step.map(|step| self.rotation.step(step.inverse())),
            rotation: self.rotation.inverse(),
            ..*self
        }
    }
}
