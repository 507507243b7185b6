//! The two strategies that a person can follow. Each takes the count of numbers that are still
//! [`unsorted`](crate::stack_view::unsorted), and has no hint if that is 0.

use crate::stack_view::StackView;
use crate::{Hint, Reason};

/// Brings the largest misplaced number to the front, and then into its place.
#[cfg(feature = "alloc")]
pub(crate) fn algorithmic(stack: impl StackView, unsorted: usize) -> Option<Hint> {
    let largest = unsorted.checked_sub(1)?;
    let number = number(largest);
    Some(match stack.place_of(largest) {
        0 => Hint { flip: unsorted, reason: Reason::Place { number } },
        place => Hint { flip: place + 1, reason: Reason::Fetch { number } },
    })
}

/// Joins two runs, or else prepares a join, or else turns the front run round.
///
/// No rule splits a run, and a join comes at least every third flip: in a locked stack, the number
/// that the front number should join is at the far end of another run. Once the front run is turned
/// round, bringing that number to the front prepares a join.
pub(crate) fn heuristic(stack: impl StackView, unsorted: usize) -> Option<Hint> {
    if unsorted == 0 {
        return None;
    }
    join(stack, unsorted).or_else(|| prepare(stack, unsorted)).or_else(|| Some(turn(stack)))
}

fn join(stack: impl StackView, unsorted: usize) -> Option<Hint> {
    let merit = |&flip: &usize| (stack.after_flip(flip).join_count(), stack.long_runs_joined(flip));
    let flip = stack.joins().max_by_key(merit)?;
    let front = number(stack.value_at(0));
    let reason = if stack.value_at(flip) == unsorted {
        Reason::Place { number: front }
    } else {
        Reason::Join { number: front, neighbour: number(stack.value_at(flip)) }
    };
    Some(Hint { flip, reason })
}

fn prepare(stack: impl StackView, unsorted: usize) -> Option<Hint> {
    let flip = stack.longest_unlocking_flip(unsorted)?;
    let after = stack.after_flip(flip);
    let (front, neighbour) = (after.value_at(0), after.value_at(after.joins().next()?));
    let reason = if neighbour == unsorted {
        Reason::Fetch { number: number(front) }
    } else {
        Reason::Prepare { number: number(front), neighbour: number(neighbour) }
    };
    Some(Hint { flip, reason })
}

fn turn(stack: impl StackView) -> Hint {
    let flip = stack.front_run();
    let (first, last) = (number(stack.value_at(0)), number(stack.value_at(flip - 1)));
    Hint { flip, reason: Reason::Turn { first, last } }
}

/// The number that users see for `value`.
fn number(value: usize) -> u16 {
    value as u16 + 1
}
