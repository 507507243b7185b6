//! Moves as steps: turns of one axis, of which no neighbours share their axis.

use super::rotation::Rotation;
use crate::model::{AxisTurn, Move};

/// Writes `moves` to the start of `steps`, for the cube as it is first held, and counts them.
///
/// There is no count if they do not fit. One place for each move is enough.
pub fn write_steps(moves: impl IntoIterator<Item = Move>, steps: &mut [AxisTurn]) -> Option<usize> {
    let (mut count, mut back) = (0, Rotation::NONE);
    for next in moves {
        for turn in next.turns() {
            count = push(steps, count, back.step(turn.into()))?;
        }
        back = Rotation::from(next.grip()).inverse().then(back);
    }
    Some(count)
}

/// `steps` with the neighbours that share an axis merged.
#[cfg(feature = "alloc")]
pub(crate) fn merged(mut steps: alloc::vec::Vec<AxisTurn>) -> alloc::vec::Vec<AxisTurn> {
    let count = (0..steps.len()).try_fold(0, |count, index| {
        let step = steps[index];
        push(&mut steps, count, step)
    });
    steps.truncate(count.unwrap_or_default());
    steps
}

/// Adds `step` after the first `count` of `steps`, and gives the new count.
fn push(steps: &mut [AxisTurn], count: usize, step: AxisTurn) -> Option<usize> {
    let (place, step) = match steps[..count].last() {
        Some(last) if last.axis() == step.axis() => (count - 1, last.merge(step)),
        _ => (count, Some(step)),
    };
    let Some(step) = step else { return Some(place) };
    *steps.get_mut(place)? = step;
    Some(place + 1)
}
